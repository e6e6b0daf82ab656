"""Dice that show what a test tells them to."""


class ScriptedDice:
    def __init__(self, faces=""):
        self.faces = []
        self.load(faces)

    def load(self, faces):
        """Takes text such as "101 0"; spaces only help the eye."""
        self.faces += [int(face) for face in faces if face != " "]

    def roll(self, count):
        assert len(self.faces) >= count, f"{count} faces wanted, {self.faces} left"
        rolled, self.faces = tuple(self.faces[:count]), self.faces[count:]
        return rolled
