"""A draft: the GM's prose, and the order of the blocks within it.

It is saved as prose, outside the journal, so that undo takes a block away and leaves the text around it.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Self

from gm_desk.desk.entities import Stored
from gm_desk.desk.posts.blocks import Block, Posted, add_block, draft_tag, last_post
from gm_desk.desk.posts.prompts import prompts_of
from gm_desk.desk.reader import Reader
from gm_desk.desk.settings import SETTINGS_ID
from gm_desk.desk.work import Work
from gm_desk.frozen import Frozen
from gm_desk.storage.images import Image


class Piece(Frozen):
    """`readers` is for a secret text. Those of a block are in its subject's `Treatment`."""

    key: str
    what: Literal["text", "secret", "block", "status"] = "text"
    text: str = ""
    readers: tuple[int, ...] = ()
    subject: int = 0

    @property
    def blank(self) -> bool:
        return self.what == "text" and not self.text.strip()


STATUS = Piece(key="status", what="status")


class Arrangement(Stored):
    kind = "draft"

    pieces: tuple[Piece, ...] = ()
    heir: int | None = None
    """The post that it became. If that is undone, what was typed since comes back here."""


class Draft(NamedTuple):
    scene: int
    after: int
    pieces: tuple[Piece, ...]
    """An undone block keeps its place here, for a redo."""
    subjects: frozenset[int]
    """Of the blocks that are in force."""
    partial: bool = False
    """There are older blocks than those that were read."""

    @property
    def shown(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.what != "block" or piece.subject in self.subjects]

    @property
    def has_status(self) -> bool:
        return STATUS in self.pieces

    def stored(self, heir: int | None = None) -> tuple[int, str, str]:
        """The arguments for saving it as prose."""
        kept = Arrangement(pieces=tuple(piece for piece in self.pieces if not piece.blank), heir=heir)
        return SETTINGS_ID, draft_tag(self.scene, self.after), kept.image().as_text()

    def with_piece(self, changed: Piece) -> Self:
        """A piece whose place has gone is put last, so that no typing is lost."""
        if all(piece.key != changed.key for piece in self.pieces):
            return self.with_added([changed])
        return self._replace(pieces=tuple(changed if it.key == changed.key else it for it in self.pieces))

    def with_added(self, added: Iterable[Piece]) -> Self:
        """At the end, but above a status block that closes the post."""
        pieces, keys = list(self.pieces), {piece.key for piece in self.pieces}
        filled = [piece for piece in self.shown if not piece.blank]
        place = pieces.index(STATUS) if filled and filled[-1] == STATUS else len(pieces)
        pieces[place:place] = (piece.but(key=_unused(piece.key, keys)) for piece in added)
        return self._replace(pieces=tuple(pieces))

    def with_text(self, text: str, readers: Sequence[int] = ()) -> Self:
        added = Piece(key="added", what="secret" if readers else "text", text=text, readers=tuple(readers))
        return self.with_added([added])

    def with_status(self, on: bool) -> Self:
        rest = tuple(piece for piece in self.pieces if piece != STATUS)
        return self._replace(pieces=(*rest, STATUS) if on else rest)

    def without(self, key: str) -> Self:
        return self._replace(pieces=tuple(piece for piece in self.pieces if piece.key != key))

    def neighbour(self, key: str, step: int) -> Piece | None:
        keys = {piece.key: piece for piece in self.shown if not piece.blank or piece.key == key}
        place = list(keys).index(key) + step if key in keys else -1
        return list(keys.values())[place] if 0 <= place < len(keys) else None

    def moved(self, key: str, step: int) -> Self:
        if (other := self.neighbour(key, step)) is None:
            return self
        pieces = list(self.without(key).pieces)
        pieces.insert(pieces.index(other) + (step > 0), next(it for it in self.pieces if it.key == key))
        return self._replace(pieces=tuple(pieces))


def draft_of(campaign: Reader, scene: int, last: int | None = None) -> Draft:
    """With a text, if only a blank one, on each side of every block. `last` reads only the newest blocks."""
    after = last_post(campaign, scene)
    blocks = campaign.find(Block, draft_tag(scene, after), last=last and last + 1)
    partial = last is not None and len(blocks) > last
    subjects = [block.subject for block in blocks[partial:] if campaign.entity(block.subject)]
    asked = campaign.get(Posted, after).prompts if after else ()
    prompts = [round_id for round_id, mark in prompts_of(campaign, scene).items() if mark not in asked]
    arranged = _arrangement(campaign, scene, after)
    draft = Draft(scene, after, arranged.pieces, frozenset(subjects + prompts), partial)
    while arranged.heir:
        arranged = _arrangement(campaign, scene, arranged.heir)
        draft = draft.with_added(piece for piece in arranged.pieces if piece.text not in _texts(draft))
    placed = {piece.subject for piece in draft.pieces}
    # Blocks older than all that have a place were beyond `last` when the draft was saved.
    older = subjects[: next((n for n, subject in enumerate(subjects) if subject in placed), 0)]
    first = next((n for n, piece in enumerate(draft.pieces) if piece.what == "block"), 0)
    draft = draft._replace(pieces=(*draft.pieces[:first], *map(_block, older), *draft.pieces[first:]))
    newer = dict.fromkeys(each for each in (*subjects[len(older) :], *prompts) if each not in placed)
    draft = draft.with_added(map(_block, newer))
    return draft._replace(pieces=tuple(_with_gaps(draft)))


def hand_over(work: Work, scene: int, to: int) -> None:
    """Adds one scene's draft to the end of another's."""
    draft, other = draft_of(work, scene), draft_of(work, to)
    for block in work.find(Block, draft_tag(scene, draft.after)):
        work.remove(block)
        add_block(work, to, block.subject)
    placed, texts = {piece.subject for piece in other.pieces}, _texts(other)
    new = (piece for piece in draft.shown if piece.subject not in placed or piece.text not in texts)
    work.write_prose(*other.with_added(new).stored())


def _arrangement(campaign: Reader, scene: int, after: int) -> Arrangement:
    text = campaign.prose(SETTINGS_ID, draft_tag(scene, after))
    return Arrangement.from_image(Image.from_text(text)) if text else Arrangement()


def _texts(draft: Draft) -> set[str]:
    return {"", *(piece.text for piece in draft.pieces)}


def _block(subject: int) -> Piece:
    return Piece(key=str(subject), what="block", subject=subject)


def _with_gaps(draft: Draft) -> Iterator[Piece]:
    keys, above = {piece.key for piece in draft.pieces}, None
    for piece in (*draft.pieces, None):
        hidden = piece and piece.what == "block" and piece.subject not in draft.subjects
        if not hidden:
            if not any(each and each.what == "text" for each in (above, piece)):
                yield Piece(key=_unused(f"{above.key if above else ''}+", keys))
            above = piece
        if piece:
            yield piece


def _unused(key: str, keys: set[str]) -> str:
    while key in keys:
        key += "+"
    keys.add(key)
    return key
