"""The results that the next post will tell."""

from collections.abc import Iterable, Sequence

from gm_desk.desk.entities import Entity
from gm_desk.desk.work import Work


class Block(Entity):
    """It shows its subject's `document` as that is now."""

    kind = "block"

    subject: int

    def links(self) -> Iterable[int | None]:
        return (self.subject,)


def publish(work: Work, subject: Entity, characters: Sequence[int]) -> None:
    """Called whenever a result about these characters has something new to tell."""
    if not work.find(Block, subject.id):
        work.add(Block(subject=subject.id))
