"""The day's table: everyone's place, role and ballot, with the live tally."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLayout, QMenu, QPushButton, QWidget

from gm_desk.barrett.ballots import Score, tally, voters
from gm_desk.barrett.ship import Ship
from gm_desk.barrett.views import passenger_view
from gm_desk.desk.settings import post_translator
from gm_desk.desk.ships.days import bring_back, remove_passenger
from gm_desk.desk.ships.handing_in import cast_ballot
from gm_desk.desk.ships.private_posts import briefing
from gm_desk.desk.ships.public_posts import picks_text
from gm_desk.text.numbers import with_minus
from gm_desk.ui.barrett.audience import view_as
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.barrett.dialogs import edit_memo, edit_seat
from gm_desk.ui.barrett.picker import Picker
from gm_desk.ui.commands import Command
from gm_desk.ui.language import tr, window_translator
from gm_desk.ui.widgets.buttons import button, fill_menu
from gm_desk.ui.widgets.labels import Tone, chip, elided, label, note, with_tip
from gm_desk.ui.widgets.layout import STRETCH, card, column, grid, row
from gm_desk.ui.widgets.region import Region

_COLUMNS = (
    "shipboard-col-number",
    "ship-col-passenger",
    "ship-col-role",
    "ship-ballot",
    "shipboard-col-votes",
    "shipboard-col-shortfall",
    "ship-col-score",
    "shipboard-col-tomorrow",
)
_ROW_HEIGHT = 26
_Cells = list[QWidget | QLayout | None]


class DayTable(Region):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._editing: str | None = None
        self._cells: dict[str, QPushButton] = {}
        self._editor: Picker | None = None

    def refresh(self, tomorrow: Ship) -> None:
        voyage = self._bridge.voyage
        now, self._tomorrow = voyage.now, tomorrow
        scores = {score.name: score for score in tally(now, voyage.today.ballots, voyage.rules)}
        if self._editing not in voters(now, voyage.rules):
            self._editing = None
        rows: list[_Cells] = [[label(tr(title), "muted") for title in _COLUMNS]]
        for place in (1, 3):
            heading = rows[0][place]
            assert isinstance(heading, QLabel)
            heading.setIndent(6)
        editor_row = 0
        self._cells = {}
        for name in (*now.aboard, *now.vanished, *now.removed):
            rows.append(self._row(name, scores.get(name)))
            if name == self._editing:
                editor_row = len(rows)
                rows.append([None] * len(_COLUMNS))
        table = grid(rows, stretch=(0, 5, 0, 6), ruled=True)
        table.setVerticalSpacing(2)
        if self._editing:
            table.addLayout(self._ballot_editor(self._editing), editor_row * 2, 1, 1, len(_COLUMNS) - 1)
        self.fill(card(table, margin=10))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._editing and event.key() == Qt.Key.Key_Escape:
            self._edit(None)
        elif self._editing and self._editor and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._cast(self._editing, self._editor.picks)
        else:
            super().keyPressEvent(event)

    def _row(self, name: str, score: Score | None) -> _Cells:
        voyage = self._bridge.voyage
        now, place = voyage.now, voyage.now.place(name)
        rank = label(str(now.ranking.index(name) + 1) if score else "", "muted")
        tag = (
            None
            if place == "navigator"
            else chip(tr(f"barrett-place-{place}"), "good" if place == "chief" else "")
        )
        memo = voyage.today.memos.get(name)
        marks = (label("✎", "muted") if memo else None, tag)
        who = _cell(tr("shipboard-passenger-menu", name=name), None, elided(name, "strong"), *marks)
        with_tip(who, "\n".join(filter(None, (name, self._bridge.log.manifest.seat(name).nick, memo))))
        menu = QMenu(who)
        menu.aboutToShow.connect(lambda: fill_menu(menu, self._passenger_commands(name)))
        who.setMenu(menu)
        is_psi = name in now.psi
        role = label(tr(f"ship-role-{now.role(name)}"), "" if is_psi else "muted", "bad" if is_psi else "")
        cells: _Cells = [rank, who, role, self._ballot_cell(name)]
        if score is None:
            return [*cells, None, None, None, self._fate(name)]
        votes = with_tip(label(str(len(score.voters))), window_translator().comma.join(score.voters))
        shortfall = label(with_minus(-score.shortfall) if score.shortfall else "", "", "bad")
        return [*cells, votes, shortfall, label(with_minus(score.total), "strong"), self._fate(name)]

    def _ballot_cell(self, name: str) -> QWidget | None:
        voyage = self._bridge.voyage
        if name not in voters(voyage.now, voyage.rules):
            return None
        picks = voyage.today.ballots.get(name)
        text = picks_text(window_translator(), picks)
        toggle = partial(self._edit, None if name == self._editing else name)
        cell = _cell(
            tr("shipboard-ballot-of", name=name), toggle, elided(text, "", "warn" if picks is None else "")
        )
        cell.setAccessibleDescription(text)
        self._cells[name] = with_tip(cell, f"{text}\n{tr('shipboard-ballot-tip')}")
        return cell

    def _fate(self, name: str) -> QWidget | None:
        """Where the passenger would be if the day closed now, unless that is nowhere new."""
        place, was = self._tomorrow.place(name), self._bridge.voyage.now.place(name)
        if place == "navigator" or (place == was and (place != "chief" or self._tomorrow.ending)):
            return None
        tone: Tone = "good" if place == "chief" else "bad" if place == "room" else ""
        return label(tr(f"barrett-place-{place}"), "muted", tone)

    def _ballot_editor(self, name: str) -> QLayout:
        bridge = self._bridge
        picks = bridge.voyage.today.ballots.get(name)
        picker = self._editor = Picker(bridge.voyage, name, picks or ())
        written = bridge.log.ballot_text(bridge.session.campaign, name, bridge.voyage.now.day)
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
        if target := next((each for each in chips if each.isEnabled()), self._cells.get(name or was or "")):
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


def _cell(
    name: str, on_click: Callable[[], object] | None, text: QLabel, *marks: QWidget | None
) -> QPushButton:
    """A flat button whose text is cut short, so that no name can widen the table."""
    made = button("", on_click, "page", name=name)
    made.setFixedHeight(_ROW_HEIGHT)
    text.setToolTip("")
    inside = row((text, 1), *marks, spacing=4)
    inside.setContentsMargins(6, 0, 6 if on_click else 26, 0)
    made.setLayout(inside)
    made.setMinimumWidth(96)
    return made
