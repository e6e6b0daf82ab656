"""Wording a block is most of a redraw, and an action changes few blocks. So the others are remembered."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from gm_desk.desk.entities import Entity
from gm_desk.desk.posts.composing import Telling, telling_of
from gm_desk.desk.posts.pieces import Piece
from gm_desk.desk.reader import Reader

T = TypeVar("T")


class _Witness(Reader):
    """Notes all that is read through it."""

    def __init__(self, base: Reader) -> None:
        self._base = base
        self._seen: dict[tuple[object, ...], tuple[Callable[[], object], object]] = {}

    def still_holds(self) -> bool:
        return all((now := ask()) is then or now == then for ask, then in self._seen.values())

    def entity(self, entity_id: int) -> Entity | None:
        return self._noted(self._base.entity, entity_id)

    def ids(self, kind: str, tag: str | None, last: int | None) -> list[int]:
        return self._noted(self._base.ids, kind, tag, last)

    def prose(self, entity_id: int, field: str) -> str:
        return self._noted(self._base.prose, entity_id, field)

    def blob(self, digest: str) -> bytes:
        return self._base.blob(digest)

    def _noted(self, read: Callable[..., T], *args: object) -> T:
        answer = read(*args)
        self._seen[read, *args] = partial(read, *args), answer
        return answer


class Memory:
    """For the screen alone: a post is always worded afresh."""

    def __init__(self, campaign: Reader) -> None:
        self._campaign = campaign
        self._known: dict[Piece, tuple[_Witness, Telling]] = {}

    def tellings(self, pieces: Iterable[Piece]) -> list[Telling]:
        self._known = {piece: self._recalled(piece) for piece in pieces}
        return [telling for _, telling in self._known.values()]

    def _recalled(self, piece: Piece) -> tuple[_Witness, Telling]:
        if (known := self._known.get(piece)) and known[0].still_holds():
            return known
        witness = _Witness(self._campaign)
        return witness, telling_of(witness, piece)
