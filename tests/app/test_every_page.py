"""What must hold of every page and dialog, in every language, at 1280×720 and on a smaller screen."""

import re
from collections import defaultdict
from functools import partial

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel

from gm_desk.app.widgets.region import is_tab_stop, name_of
from gm_desk.bbp.ui.skills.grid import SkillGrid
from gm_desk.core.text.translator import LANGUAGE_NAMES
from tests.app.tour import WALKS, empty, ship, tribe
from tests.bbp.ui.fights.hunting import wait_for_forecasts

SCREEN = QSize(1280, 720)
SMALL_SCREEN = QSize(960, 470)
"""What a Full HD screen at 200% leaves between the title bar and the taskbar."""
_RAW_KEY = re.compile(r"\b[a-z]+(\.[a-z]+(_[a-z]+)*|(-[a-z]+){2,})\b")
_SHORTEST_NAME = 6


def too_large(gm, screen):
    needed = gm.top.size().expandedTo(gm.top.layout().totalMinimumSize())
    if needed.boundedTo(screen) != needed:
        yield f"needs {needed.width()}×{needed.height()}"
    for area in gm.visible(QAbstractScrollArea):
        # The skill grid has a column for each character, and there may be hundreds.
        may_scroll = isinstance(area, SkillGrid) and area.model().columnCount() > 6
        if area.horizontalScrollBar().isVisible() and not may_scroll:
            yield f"{type(area).__name__} {name_of(area)!r} scrolls sideways"


def clipped(gm):
    """A label that is meant to be cut short with an ellipsis says so by its small minimum."""
    for each in gm.visible():
        if not isinstance(each, QLabel | QAbstractButton) or not each.text():
            continue
        if each.width() < each.minimumSizeHint().width():
            yield f"{each.text()[:60]!r} is too narrow"
        if each.height() < each.heightForWidth(each.width()):
            yield f"{each.text()[:60]!r} is too low"


def unreadable_names(gm):
    """A long name may end in an ellipsis, but its first letters must show."""
    for each in gm.visible(QLabel):
        start = each.text()[: _SHORTEST_NAME // 2 if each.text() > "\u2e80" else _SHORTEST_NAME]
        if (
            each.property("role") in ("strong", "heading")
            and each.width() < each.fontMetrics().horizontalAdvance(start) - 1
        ):
            yield f"{each.text()[:60]!r} is cut to a letter or two"


def raw_keys(gm):
    for line in (it.text() for it in gm.visible(QLabel) if it.textFormat() == Qt.TextFormat.PlainText):
        if (key := _RAW_KEY.search(line)) and key[0] != "dm.am" and ".gmdesk" not in line:
            yield f"{key[0]!r} is shown"


def out_of_view(gm):
    for each in gm.visible(QAbstractButton):
        is_main = each.property("role") in ("primary", "rail") and each.isEnabled()
        if is_main and each.visibleRegion().boundingRect() != each.rect():
            yield f"{each.text()!r} needs scrolling"


def nameless(gm):
    for each in gm.visible():
        if is_tab_stop(each) and not name_of(each):
            yield f"a {type(each).__name__} has no name"


def shared_keys(gm):
    titles = defaultdict(set)
    for command in gm.window.commands():
        for keys in command.sequences:
            titles[keys.toString()].add(command.title)
    yield from (f"{keys} runs {sorted(them)}" for keys, them in titles.items() if len(them) > 1)


def flaws(gm, screen=SCREEN):
    wait_for_forecasts(gm)
    finders = [partial(too_large, screen=screen), clipped, unreadable_names, out_of_view]
    if screen == SCREEN:
        finders += raw_keys, nameless, shared_keys
    return [flaw for find in finders for flaw in find(gm)]


@pytest.mark.parametrize("language", LANGUAGE_NAMES)
@pytest.mark.parametrize("walk", WALKS)
def test_every_page_fits_and_has_names_and_keys_of_its_own(launch, walk, language):
    gm = launch(language)
    gm.window.resize(SCREEN)
    assert not [f"{stop}: {flaw}" for stop in walk(gm) for flaw in flaws(gm)]


@pytest.mark.parametrize("walk", [empty, tribe, ship])
def test_every_page_fits_a_full_hd_screen_at_200_per_cent(launch, walk):
    gm = launch("ru")
    gm.window.resize(SMALL_SCREEN)
    assert not [f"{stop}: {flaw}" for stop in walk(gm) for flaw in flaws(gm, SMALL_SCREEN)]


@pytest.mark.parametrize("language", ["ru", "ja"])
def test_every_page_fits_beside_a_widened_post(launch, language):
    gm = launch(language)
    gm.window.resize(SCREEN)
    gm.window.prefer(post_is_wide=True)
    assert not [f"{stop}: {flaw}" for stop in tribe(gm) for flaw in flaws(gm)]
