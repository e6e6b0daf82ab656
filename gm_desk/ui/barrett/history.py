"""The days that are closed, with every secret; at the end of the game, the epilogue."""

from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from gm_desk.barrett.boundary import Boundary
from gm_desk.barrett.epilogue import epilogue, fates, revealed
from gm_desk.desk.settings import post_translator
from gm_desk.desk.ships.explaining import explanation
from gm_desk.desk.ships.terms import day_name
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.barrett.exporting import export_record, export_title, save_file
from gm_desk.ui.barrett.levels import LevelChart
from gm_desk.ui.barrett.revealing import days_card, papers_column, roles_card, verdict_label
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.labels import empty_state, label, note
from gm_desk.ui.widgets.layout import STRETCH, Item, card, column, row


def history(bridge: Bridge) -> list[Item]:
    voyage = bridge.voyage
    if not voyage.boundaries:
        return [empty_state(tr("shipboard-no-history"), tr("shipboard-no-history-advice"))]
    items: list[Item] = []
    if ending := epilogue(voyage):
        export = button(export_title(bridge), partial(export_record, bridge))
        items.append(card(row((verdict_label(ending), 1), export)))
    days = [revealed(closed) for closed in voyage.boundaries]
    chart = _chart(bridge, LevelChart(days, voyage.rules))
    items += (row((roles_card(fates(voyage.morning)), 2), (chart, 3)), days_card(days))
    return items + [_day(bridge, closed) for closed in voyage.boundaries]


def steps(closed: Boundary) -> QLayout:
    return column(*(label(tr(line), wrap=True) for line in explanation(closed)), spacing=3)


def _chart(bridge: Bridge, chart: LevelChart) -> QWidget:
    session = bridge.session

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
    written = (
        note(tr("ship-pair", label=name, value=tr("shipboard-as-written", text=text)))
        for name in closed.morning.passengers
        if (text := bridge.log.ballot_text(campaign, name, number))
    )
    columns = row(
        (papers_column(revealed(closed), *written), 1), (column(steps(closed), STRETCH), 1), spacing=16
    )
    return card(label(tr(day_name(number)), "heading"), columns)
