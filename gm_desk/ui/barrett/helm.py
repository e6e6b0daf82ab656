"""The two cards above the table: the level, and the cat with the chief's orders."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from gm_desk.barrett.day import CatOrder, cat_orders, doubt_shows
from gm_desk.barrett.ship import Ship
from gm_desk.desk.ships.handing_in import name_suspect, order_cat
from gm_desk.desk.ships.terms import cat_name, order_name
from gm_desk.ui.barrett.bridge import Bridge, single_click
from gm_desk.ui.barrett.levels import LevelBoxes
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.fields import choice
from gm_desk.ui.widgets.flow import Flow
from gm_desk.ui.widgets.labels import elided, label, note
from gm_desk.ui.widgets.layout import STRETCH, card, row


def helm(bridge: Bridge) -> QLayout:
    return row(_level_card(bridge), (_cat_card(bridge), 1))


def helm_facts(bridge: Bridge) -> object:
    """All that the cards show, which no ballot changes."""
    voyage = bridge.voyage
    answer = bridge.dispatch("doubt", voyage.morning.chief)
    return voyage.morning, voyage.now, voyage.rules, voyage.today.cat, voyage.today.suspect, answer


def suspect_options(ship: Ship) -> dict[str | None, str]:
    title = tr("ship-suspect")
    options: dict[str | None, str] = {
        name: tr("ship-pair", label=title, value=name) for name in ship.candidates
    }
    return {None: tr("ship-pair", label=title, value=tr("shipboard-none")), **options}


def cat_options(ship: Ship) -> dict[CatOrder | None, str]:
    title = tr("ship-col-cat")
    return {
        order: tr("ship-pair", label=title, value=order_name(order)) for order in (None, *cat_orders(ship))
    }


def _level_card(bridge: Bridge) -> QWidget:
    now = bridge.voyage.now
    boxes = LevelBoxes(tr("shipboard-level"), now.level, bridge.voyage.rules.level.psi_win)
    if now.report is None:
        both = label(tr("shipboard-level-unreported", level=now.level), "muted")
    else:
        text = tr("shipboard-level-both", level=now.level, report=now.report)
        both = label(text, "muted", "" if now.level == now.report else "warn")
    return card(label(tr("shipboard-level"), "strong"), row(boxes, both, STRETCH), STRETCH, margin=10)


def _cat_card(bridge: Bridge) -> QWidget:
    now, today = bridge.voyage.now, bridge.voyage.today
    title = label(tr("ship-pair", label=tr("ship-cat"), value=cat_name(now.cat)), "strong")
    orders: list[QWidget] = []
    aside: QWidget | None = None
    if showed := doubt_shows(bridge.voyage.morning, today):
        aside = elided(tr(f"shipboard-doubted-{showed}"), "muted", "warn")
        if answer := bridge.dispatch("doubt", bridge.voyage.morning.chief):
            orders.append(
                bridge.private_button(answer, tr("shipboard-copy-answer"), tr("shipboard-answer-copied"))
            )
    elif now.chief:
        aside = elided(tr("shipboard-orders-of", name=now.chief), "muted")
        if "doubt" in cat_orders(now):
            doubt = partial(bridge.run, order_cat, "doubt")
            orders.append(single_click(button(tr("shipboard-doubt"), doubt, tip=tr("shipboard-doubt-tip"))))
        else:
            orders.append(
                choice(
                    tr("ship-cat"), cat_options(now), today.cat, lambda order: bridge.run(order_cat, order)
                )
            )
    if now.chief:
        orders.append(
            choice(
                tr("ship-suspect"),
                suspect_options(now),
                today.suspect,
                lambda name: bridge.run(name_suspect, name),
            )
        )
    body = Flow(*orders) if orders else note(tr("shipboard-no-chief"))
    return card(row(title, (aside, 1) if aside else STRETCH, spacing=12), body, STRETCH, margin=10)
