"""The day's table: everyone's place, role and ballot, with the live tally."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from gm_desk.barrett.ballots import tally, voters
from gm_desk.barrett.ship import Ship
from gm_desk.barrett.views import passenger_view
from gm_desk.desk.settings import post_translator
from gm_desk.desk.ships.days import bring_back, remove_passenger
from gm_desk.desk.ships.handing_in import cast_ballot
from gm_desk.desk.ships.private_posts import briefing
from gm_desk.ui.barrett.audience import view_as
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.barrett.dialogs import edit_memo, edit_seat
from gm_desk.ui.barrett.passenger_row import PassengerRow, headings
from gm_desk.ui.barrett.picker import Picker
from gm_desk.ui.commands import Command
from gm_desk.ui.kept import Kept
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.labels import note
from gm_desk.ui.widgets.layout import STRETCH, card, column, grid, row


class DayTable(Kept):
    """A ballot changes only the texts of the rows, so they are written in place."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge.session)
        self._bridge = bridge
        self._editing: str | None = None
        self._rows: dict[str, PassengerRow] = {}
        self._editor: Picker | None = None

    def refresh(self, tomorrow: Ship) -> None:
        voyage, self._tomorrow = self._bridge.voyage, tomorrow
        now, today = voyage.now, voyage.today
        if self._editing not in voters(now, voyage.rules):
            self._editing = None
        editing = (voter := self._editing) and (voter, today.ballots.get(voter), self._written(voter))
        self.keep((now, voyage.rules, today.memos, self._bridge.log.manifest, editing), self._table)
        scores = {score.name: score for score in tally(now, today.ballots, voyage.rules)}
        for name, line in self._rows.items():
            line.write(today.ballots.get(name), scores.get(name), tomorrow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._editing and event.key() == Qt.Key.Key_Escape:
            self._edit(None)
        elif self._editing and self._editor and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._cast(self._editing, self._editor.picks)
        else:
            super().keyPressEvent(event)

    def _table(self) -> Iterator[QWidget]:
        log, now = self._bridge.log, self._bridge.voyage.now
        self._rows = {
            name: PassengerRow(
                log,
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
        bridge = self._bridge
        return bridge.log.ballot_text(bridge.session.campaign, name, bridge.voyage.now.day)

    def _ballot_editor(self, name: str) -> QLayout:
        bridge = self._bridge
        picks = bridge.voyage.today.ballots.get(name)
        picker = self._editor = Picker(bridge.voyage, name, picks or ())
        written = self._written(name)
        buttons = row(
            button(tr("shipboard-enter-ballot"), lambda: self._cast(name, picker.picks), "primary"),
            button(tr("window-cancel"), partial(self._edit, None)),
            None
            if picks is None
            else button(tr("shipboard-withdraw"), partial(self._cast, name, None), "quiet"),
            STRETCH,
        )
        return column(
            note(tr("shipboard-as-written", text=written)) if written else None, picker, buttons, margin=6
        )

    def _edit(self, name: str | None) -> None:
        was, self._editing = self._editing, name
        self.refresh(self._tomorrow)
        chips = self._editor.chips.values() if name and self._editor else ()
        line = self._rows.get(name or was or "")
        if target := next((each for each in chips if each.isEnabled()), line.ballot if line else None):
            target.setFocus()

    def _cast(self, name: str, picks: tuple[str, ...] | None) -> None:
        if self._bridge.run(cast_ballot, name, picks):
            self._edit(None)

    def _copy_briefing(self, name: str) -> None:
        bridge = self._bridge
        t = post_translator(bridge.session.campaign)
        bridge.copy_private(name, briefing(t, passenger_view(bridge.voyage, name)))

    def _passenger_commands(self, name: str) -> Iterator[Command | None]:
        bridge = self._bridge
        yield Command(tr("shipboard-memo"), partial(edit_memo, bridge, name))
        yield Command(tr("shipboard-view-as-name", name=name), partial(view_as, bridge, name))
        yield Command(tr("shipboard-copy-briefing"), partial(self._copy_briefing, name))
        yield None
        yield Command(tr("shipboard-edit-seat"), partial(edit_seat, bridge, name, substitute=False))
        yield Command(tr("shipboard-substitute"), partial(edit_seat, bridge, name, substitute=True))
        if name in bridge.voyage.today.removed:
            yield Command(tr("shipboard-bring-back"), partial(bridge.run, bring_back, name))
        elif name in bridge.voyage.now.aboard:
            yield Command(tr("shipboard-remove"), partial(bridge.run, remove_passenger, name))
