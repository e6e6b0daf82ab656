"""The days that are closed, with every secret; at the end of the game, the epilogue."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from gm_desk.barrett.boundary import Boundary
from gm_desk.barrett.epilogue import epilogue, revealed
from gm_desk.desk.settings import post_translator
from gm_desk.desk.ships.epilogue_post import DAY_COLUMNS, day_row, papers, verdict
from gm_desk.desk.ships.explaining import day_name, explanation
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.barrett.exporting import export_record, save_file
from gm_desk.ui.barrett.levels import LevelChart
from gm_desk.ui.language import tr, window_translator
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.labels import elided, empty_state, label, note
from gm_desk.ui.widgets.layout import STRETCH, Item, card, column, grid, row


def history(bridge: Bridge) -> list[Item]:
    voyage, t = bridge.voyage, window_translator()
    if not voyage.boundaries:
        return [empty_state(tr("shipboard-no-history"), tr("shipboard-no-history-advice"))]
    items: list[Item] = []
    if ending := epilogue(voyage):
        export = button(tr("shipboard-export"), partial(export_record, bridge))
        items.append(card(row((label(verdict(t, ending), "heading", "good", wrap=True), 1), export)))
    items.append(row((_roles(bridge), 2), (_chart(bridge), 3)))
    days = _plain_table(DAY_COLUMNS, (day_row(t, revealed(closed)) for closed in voyage.boundaries))
    items.append(card(days, note(tr("ship-days-note"))))
    return items + [_day(bridge, closed) for closed in voyage.boundaries]


def steps(closed: Boundary) -> QLayout:
    return column(*(label(tr(line), wrap=True) for line in explanation(closed)), spacing=3)


def _plain_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> QLayout:
    cells = [
        [elided(tr(title), "muted") for title in titles],
        *([elided(cell or "—") for cell in line] for line in rows),
    ]
    return grid(cells, ruled=True)


def _roles(bridge: Bridge) -> QWidget:
    ship = bridge.voyage.morning
    rows = [
        (
            elided(name, "strong"),
            label(tr(f"ship-role-{ship.role(name)}"), "", "bad" if name in ship.psi else ""),
            label(tr(f"barrett-place-{ship.place(name)}"), "muted"),
        )
        for name in sorted(ship.passengers, key=lambda name: name not in ship.psi)
    ]
    table = grid(rows, stretch=(1, 0, 0), ruled=True)
    table.setVerticalSpacing(3)
    return card(table)


def _chart(bridge: Bridge) -> QWidget:
    chart, session = LevelChart(bridge.voyage), bridge.session

    def copy() -> None:
        QApplication.clipboard().setImage(chart.picture(post_translator(session.campaign)))
        session.say(tr("shipboard-chart-copied"))

    def save() -> None:
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        chart.picture(post_translator(session.campaign)).save(buffer, "PNG")  # type: ignore[call-overload]
        save_file(bridge, tr("shipboard-save-chart"), "png", bytes(buffer.data().data()))

    # The true level is a secret until the epilogue, so only then does the chart leave the window.
    buttons = row(STRETCH, button(tr("shipboard-copy-chart"), copy), button(tr("shipboard-save-chart"), save))
    return card(label(tr("shipboard-level"), "strong"), (chart, 1), buttons if bridge.log.is_over else None)


def _day(bridge: Bridge, closed: Boundary) -> QWidget:
    number, campaign = closed.morning.day, bridge.session.campaign
    said: list[Item] = [label(line.text, wrap=True) for line in papers(window_translator(), revealed(closed))]
    said += (
        note(tr("ship-pair", label=name, value=tr("shipboard-as-written", text=text)))
        for name in closed.morning.passengers
        if (text := bridge.log.ballot_text(campaign, name, number))
    )
    columns = row((column(*said, STRETCH, spacing=3), 1), (column(steps(closed), STRETCH), 1), spacing=16)
    return card(label(tr(day_name(number)), "heading"), columns)
