"""Where the app's own faces come from."""

from random import SystemRandom
from typing import Protocol

from gm_desk.bbp.dice import Roll


class Dice(Protocol):
    def roll(self, count: int) -> tuple[int, ...]:
        """So many faces, each 0 or 1."""


class SystemDice:
    """The operating system's random source: there is no seed to guess or replay."""

    def roll(self, count: int) -> tuple[int, ...]:
        source = SystemRandom()
        return tuple(source.getrandbits(1) for _ in range(count))


def completed(roll: Roll, dice: Dice) -> Roll:
    """The roll with everything that it is owed, extra dice and the confirming roll included."""
    while owed := roll.owed:
        roll = roll.with_faces(dice.roll(owed.count))
    return roll
