"""Wording a block is most of a redraw, and an action changes few blocks. So the others are remembered."""

from collections.abc import Iterable

from gm_desk.desk.campaign import Campaign
from gm_desk.desk.posts.composing import Telling, telling_of
from gm_desk.desk.posts.pieces import Piece
from gm_desk.desk.witness import Witness


class Memory:
    """For the screen alone: a post is always worded afresh."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._known: dict[Piece, tuple[Witness, Telling]] = {}

    def tellings(self, pieces: Iterable[Piece]) -> list[Telling]:
        self._known = {piece: self._recalled(piece) for piece in pieces}
        return [telling for _, telling in self._known.values()]

    def _recalled(self, piece: Piece) -> tuple[Witness, Telling]:
        if (known := self._known.get(piece)) and known[0].still_holds():
            return known
        with self._campaign.witnessed() as witness:
            return witness, telling_of(self._campaign, piece)
