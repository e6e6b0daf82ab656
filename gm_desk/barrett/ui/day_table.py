"""The day's table: everyone's place, role and ballot, with the live tally."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from gm_desk.app.cached_region import CachedRegion
from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import note
from gm_desk.app.widgets.layout import STRETCH, bring_into_view, card, column, grid, row
from gm_desk.barrett.actions.days import bring_back, remove_passenger
from gm_desk.barrett.actions.private_posts import briefing
from gm_desk.barrett.actions.submissions import cast_ballot
from gm_desk.barrett.rules.ballots import tally, voters
from gm_desk.barrett.rules.ship import Ship
from gm_desk.barrett.rules.views import passenger_view
from gm_desk.barrett.ui.ballot_picker import BallotPicker
from gm_desk.barrett.ui.dialogs import edit_memo, edit_seat
from gm_desk.barrett.ui.passenger_row import PassengerRow, headings
from gm_desk.barrett.ui.ship_controller import ShipController
from gm_desk.barrett.ui.view_as import view_as
from gm_desk.core.campaign.settings import post_translator


class DayTable(CachedRegion):
    """A ballot changes only the texts of the rows, so the rows are updated and not rebuilt."""

    def __init__(self, controller: ShipController) -> None:
        super().__init__(controller.session)
        self._controller = controller
        self._editing: str | None = None
        self._rows: dict[str, PassengerRow] = {}
        self._editor: BallotPicker | None = None

    def refresh(self, tomorrow: Ship) -> None:
        game, self._tomorrow = self._controller.game, tomorrow
        now, today = game.now, game.today
        if self._editing not in voters(now, game.rules):
            self._editing = None
        editing = (voter := self._editing) and (voter, today.ballots.get(voter), self._written(voter))
        self.refill((now, game.rules, today.memos, self._controller.ship.stored, editing), self._table)
        scores = {score.name: score for score in tally(now, today.ballots, game.rules)}
        for name, line in self._rows.items():
            line.refresh(today.ballots.get(name), scores.get(name), tomorrow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._editing and event.key() == Qt.Key.Key_Escape:
            self._edit(None)
        elif self._editing and self._editor and event.key() in ENTER_KEYS:
            self._cast(self._editing, self._editor.picks)
        else:
            super().keyPressEvent(event)

    def _table(self) -> Iterator[QWidget]:
        ship, now = self._controller.ship, self._controller.game.now
        self._rows = {
            name: PassengerRow(
                ship,
                name,
                partial(self._passenger_commands, name),
                partial(self._edit, None if name == self._editing else name),
            )
            for name in (*now.aboard, *now.vanished, *now.removed)
        }
        rows, editor_row = [headings()], 0
        for name, line in self._rows.items():
            rows.append(line.cells)
            if name == self._editing:
                editor_row = len(rows)
                rows.append([None] * len(line.cells))
        table = grid(rows, stretch=(0, 5, 0, 6), ruled=True)
        table.setVerticalSpacing(2)
        if self._editing:
            table.addLayout(self._ballot_editor(self._editing), editor_row * 2, 1, 1, len(rows[0]) - 1)
        yield card(table, margin=10)

    def _written(self, name: str) -> str:
        controller = self._controller
        return controller.ship.ballot_text(controller.session.campaign, name, controller.game.now.day)

    def _ballot_editor(self, name: str) -> QLayout:
        controller = self._controller
        picks = controller.game.today.ballots.get(name)
        picker = self._editor = BallotPicker(controller.game, name, picks or ())
        written = self._written(name)
        source = note(tr("shipboard-as-written", text=written)) if written else None
        enter = button(tr("shipboard-enter-ballot"), lambda: self._cast(name, picker.picks), "primary")
        bring_into_view(enter)
        cancel = button(tr("window-cancel"), partial(self._edit, None))
        withdraw = None
        if picks is not None:
            withdraw = button(tr("shipboard-withdraw"), partial(self._cast, name, None), "quiet")
        return column(source, picker, row(enter, cancel, withdraw, STRETCH), margin=6)

    def _edit(self, name: str | None) -> None:
        was, self._editing = self._editing, name
        self.refresh(self._tomorrow)
        chips = self._editor.chips.values() if name and self._editor else ()
        line = self._rows.get(name or was or "")
        if target := next((each for each in chips if each.isEnabled()), line.ballot if line else None):
            target.setFocus()

    def _cast(self, name: str, picks: tuple[str, ...] | None) -> None:
        if self._controller.run(cast_ballot, name, picks):
            self._edit(None)

    def _copy_briefing(self, name: str) -> None:
        controller = self._controller
        t = post_translator(controller.session.campaign)
        controller.copy_private(name, briefing(t, passenger_view(controller.game, name)))

    def _passenger_commands(self, name: str) -> Iterator[Command | None]:
        controller = self._controller
        yield Command(tr("shipboard-memo"), partial(edit_memo, controller, name))
        yield Command(tr("shipboard-view-as-name", name=name), partial(view_as, controller, name))
        yield Command(tr("shipboard-copy-briefing"), partial(self._copy_briefing, name))
        yield None
        yield Command(tr("shipboard-edit-seat"), partial(edit_seat, controller, name, substitute=False))
        yield Command(tr("shipboard-substitute"), partial(edit_seat, controller, name, substitute=True))
        if name in controller.game.today.removed:
            yield Command(tr("shipboard-bring-back"), partial(controller.run, bring_back, name))
        elif name in controller.game.now.aboard:
            yield Command(tr("shipboard-remove"), partial(controller.run, remove_passenger, name))
