"""The page: the boarding form, or one of the campaign's ships."""

from collections.abc import Iterator
from functools import partial

from gm_desk.desk.ships.entities import Manifest
from gm_desk.ui.barrett.board import Board
from gm_desk.ui.barrett.boarding import BoardingForm
from gm_desk.ui.commands import Command
from gm_desk.ui.language import tr
from gm_desk.ui.page import Page
from gm_desk.ui.session import Session
from gm_desk.ui.widgets.layout import column
from gm_desk.ui.widgets.region import Region


class BarrettPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: int | None = None
        self._boarding = False
        self._shown: Board | BoardingForm | None = None
        self._region = Region()
        self.setLayout(column(self._region))

    def refresh(self) -> None:
        ships = [ship.id for ship in self.campaign.find(Manifest)]
        shown = self._shown
        if self._boarding or not ships:
            if not isinstance(shown, BoardingForm):
                shown = BoardingForm(self.session, self.reveal, self._stop_boarding if ships else None)
        else:
            ship_id = self._chosen if self._chosen in ships else ships[-1]
            if not (isinstance(shown, Board) and shown.bridge.ship_id == ship_id):
                shown = Board(self.session, ship_id, self._fleet)
        shown.refresh()
        if shown is not self._shown:
            self._shown = shown
            self._region.fill(shown)
            self.setFocusProxy(shown)
            shown.setFocus()

    def reveal(self, entity_id: int) -> None:
        self._chosen, self._boarding = entity_id, False
        self.redraw()

    def commands(self) -> Iterator[Command]:
        if isinstance(self._shown, Board):
            yield from self._shown.commands()

    def _fleet(self) -> Iterator[Command]:
        shown = self._shown.bridge.ship_id if isinstance(self._shown, Board) else None
        ships = self.campaign.find(Manifest)
        for ship in ships if len(ships) > 1 else ():
            yield Command(ship.name, partial(self.reveal, ship.id), checked=ship.id == shown)
        yield Command(tr("shipboard-new-ship"), self._start_boarding)

    def _start_boarding(self) -> None:
        self._boarding = True
        self.redraw()

    def _stop_boarding(self) -> None:
        self._boarding = False
        self.redraw()
