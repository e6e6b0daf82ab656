"""In a narrow window the rail shows icons, and a page takes turns with its side panel."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen

from gm_desk.app.language import tr
from gm_desk.app.rail import RailButton
from gm_desk.app.window import Window
from gm_desk.barrett.ui.board import ShipBoard
from gm_desk.barrett.ui.day_table import DayTable
from gm_desk.barrett.ui.send_queue import SendQueue
from gm_desk.bbp.actions.posts.drafts import add_text
from gm_desk.bbp.model.checks import Check
from gm_desk.bbp.ui.post.panel import PostPanel
from gm_desk.bbp.ui.turn.board_form import BoardForm
from gm_desk.bbp.ui.turn.ruling_form import RulingForm
from gm_desk.bbp.ui.turn.table import BoardTable
from gm_desk.core.campaign.samples import copy_of_sample
from gm_desk.games import GAMES
from tests.app.test_every_page import SCREEN, SMALL_SCREEN


def sample(launch, game, size=SMALL_SCREEN):
    gm = launch()
    gm.window.show_campaign(copy_of_sample(game, GAMES))
    gm.window.resize(size)
    return gm


def shown(gm, *kinds):
    return [kind for kind in kinds if gm.visible(kind)]


def test_the_post_and_the_board_take_turns(launch):
    gm, both = sample(launch, "bbp"), (BoardTable, PostPanel)
    assert shown(gm, *both) == [BoardTable]
    gm.click(gm.window.workspace._splitter.tab.text())
    assert shown(gm, *both) == [PostPanel]
    gm.press("F3")
    assert shown(gm, *both) == [BoardTable] and gm.visible(BoardTable)[0].hasFocus()
    gm.press("Ctrl+E")
    assert shown(gm, *both) == [PostPanel] and gm.visible(PostPanel)[0].isAncestorOf(gm.window.focusWidget())
    gm.window.resize(SCREEN)
    assert shown(gm, *both) == list(both)


def test_a_folded_post_is_copied_with_what_has_changed_since(gm):
    gm.window.resize(SMALL_SCREEN)
    assert not gm.visible(PostPanel)
    gm.session.run(add_text, 0, "Лёд тронулся.")
    gm.press("Ctrl+Shift+C")
    assert "Лёд тронулся." in gm.clipboard


def test_a_message_is_never_copied_with_its_reader_out_of_sight(launch):
    gm, both = sample(launch, "barrett"), (DayTable, SendQueue)
    assert shown(gm, *both) == [DayTable]
    gm.press("F8")
    assert shown(gm, *both) == [SendQueue] and "🔒" in gm.text(gm.visible(SendQueue)[0])
    gm.press("Ctrl+B")
    assert shown(gm, *both) == [DayTable]


def test_a_ballot_at_the_foot_of_the_table_opens_in_view(launch, qtbot):
    gm = sample(launch, "barrett")
    gm.click(tr("shipboard-ballot-of", name=gm.visible(ShipBoard)[0].controller.game.now.ranking[-1]))
    enter = gm.find(tr("shipboard-enter-ballot"))
    qtbot.waitUntil(lambda: enter.visibleRegion().boundingRect() == enter.rect())


def test_a_narrow_rail_keeps_every_page_and_names_it_in_a_tip(gm):
    gm.window.resize(SMALL_SCREEN)
    entries = gm.visible(RailButton)
    assert len(entries) == 13
    for entry in entries:
        assert entry.is_narrow and entry.text() in entry.toolTip()
        assert entry.visibleRegion().boundingRect() == entry.rect() and entry.height() >= 24
    gm.click("Stores")
    assert gm.window.workspace.page_name == "stores"


def test_the_first_window_fills_a_small_screen(qtbot, monkeypatch):
    for room, fills in ((QSize(960, 492), True), (QSize(1920, 1032), False)):
        monkeypatch.setattr(QScreen, "availableSize", lambda _, room=room: room)
        window = Window(GAMES, "en", temporary=True)
        qtbot.addWidget(window)
        assert (window.windowState() == Qt.WindowState.WindowMaximized) is fills
        assert window.size() == SCREEN.boundedTo(room)


def test_beside_a_wide_post_the_declaration_and_the_form_take_turns(launch):
    gm = sample(launch, "bbp", SCREEN)
    gm.press("F11")
    gm.press("F3")
    checks = len(gm.campaign.find(Check))
    assert not gm.visible(BoardForm) and "туесок" in gm.text(gm.visible(RulingForm)[0])
    gm.press("F7")
    assert gm.visible(BoardForm) and "туесок" not in gm.text(gm.visible(RulingForm)[0])
    gm.press("3")
    gm.press("Return")
    assert len(gm.campaign.find(Check)) == checks + 1 and not gm.visible(BoardForm)
    assert gm.campaign.latest(Check).task.difficulty == 3
    gm.press("F11")
    assert gm.visible(BoardForm)


def test_enter_opens_a_folded_form_and_assigns_nothing_unseen(launch):
    gm = sample(launch, "bbp", SCREEN)
    gm.press("F7")
    gm.press("F11")
    [table], checks = gm.visible(BoardTable), gm.campaign.find(Check)
    table.setFocus()
    assert not gm.visible(BoardForm)
    gm.press("Return")
    assert gm.visible(BoardForm) and gm.campaign.find(Check) == checks
