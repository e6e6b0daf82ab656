"""A browser's copy of a page, in the window."""

from datetime import UTC, datetime

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QListWidget

from gm_desk.app.dialect_offer import DialectOffer
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.checks import Check
from gm_desk.core.campaign.settings import settings_of
from tests.bbp.actions.cast import person
from tests.bbp.actions.pastes.threads import ask, texts, waiting
from tests.bbp.ui.turn.test_turn import column

ROLL = "Rolled (3d2) : 2 + 2 + 1 = 5"


@pytest.fixture
def urg(campaign):
    return person(campaign, "Ург", "3232")


@pytest.fixture
def desk(urg, campaign, gm):
    person(campaign, "Лада")
    gm.session.refresh_all()
    return gm


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    """Qt crashes at exit if the clipboard still holds data that Python made."""
    yield
    qapp.clipboard().clear()


def thread(*posts, day="2031-05-12", first=0):
    """In phpBB's structure. A post is its author and the HTML of its text."""
    return "".join(
        f'<div id="p{n}" class="post has-profile bg2"><div class="inner"><dl class="postprofile">'
        f'<dt><a class="username">{who}</a></dt><dd>Сообщения: 5</dd></dl><div class="postbody">'
        f'<p class="author"><a class="username">{who}</a> » <time datetime="{day}T09:{n:02}:00+00:00">'
        f'{day} 09:{n:02}</time></p><div class="content">{body}</div>'
        '<div class="signature">Мой рекорд: Rolled (3d2) : 2 + 2 + 2 = 6</div></div></div></div>'
        for n, (who, body) in enumerate(posts, first)
    )


def copy(html, text="The text of the copy"):
    data = QMimeData()
    data.setHtml(html)
    data.setText(text)
    QApplication.clipboard().setMimeData(data)


def paste(gm, html):
    copy(html)
    gm.press("Ctrl+V")


def drop(gm, path):
    """Says whether the window took the file."""
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    entering = QDragEnterEvent(QPoint(400, 300), *how)
    QApplication.sendEvent(gm.window, entering)
    if entering.isAccepted():
        QApplication.sendEvent(gm.window, QDropEvent(QPointF(400, 300), *how))
    return entering.isAccepted()


def test_ctrl_v_takes_the_html_so_quotations_and_signatures_do_not_count(desk, campaign, urg):
    ask(campaign, urg)
    quoted = f"<blockquote><div><cite>Ург писал(а):</cite>{ROLL}</div></blockquote>Жду."
    paste(desk, thread(("Ург", f"Прыгаю.<br>{ROLL}"), ("Лада", quoted)))
    assert "New posts: 2. Rolls: 1, of which counted: 1." in desk.text()
    desk.press("Return")
    assert (column(desk), column(desk, 1)) == (["✓ success", "needs a ruling"], ["Прыгаю.", "Жду."])


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1251"])
def test_a_saved_page_is_dropped_on_any_page_of_the_window(desk, campaign, urg, tmp_path, encoding):
    posts = thread(("Ург", "Прыгаю через ручей."), ("Лада", "Жду на берегу."))
    path = tmp_path / "Брод.html"
    path.write_text(f'<!doctype html><html><meta charset="{encoding}"><body>{posts}</body></html>', encoding)
    desk.session.go("journal")
    assert drop(desk, path)
    desk.click("Accept")
    assert texts(campaign, urg) == ["Прыгаю через ручей."]


def test_a_dropped_picture_is_declined_and_a_missing_page_is_explained(desk, tmp_path):
    assert not drop(desk, tmp_path / "map.png")
    assert drop(desk, tmp_path / "gone.html")
    assert "gone.html" in desk.text()


def test_the_gm_points_at_a_post_and_the_campaign_remembers(desk, campaign, urg):
    def page(*posts):
        cells = (f"<div><div class='t'>{text}</div><div class='w'>{who}</div></div>" for who, text in posts)
        return f"<div>{''.join(cells)}</div>"

    paste(desk, page(("Ург", "Прыгаю."), ("Гость", "Смотрю."), ("Зевака", "Ого.")))
    desk.click("Point at a post…")
    desk.click("Remember")
    assert desk.error() == "Choose a line in each list."
    for name, piece in (("The author's name", "Ург"), ("A line of their post", "Прыгаю.")):
        pieces = desk.find(name, QListWidget)
        pieces.setCurrentItem(pieces.findItems(piece, Qt.MatchFlag.MatchExactly)[0])
    desk.click("Remember")
    desk.click("Accept")
    paste(desk, page(("Гость", "Ухожу."), ("Ург", "Лезу."), ("Лада", "Жду.")))
    assert "could not be told apart" not in desk.text()
    desk.click("Accept")
    assert (texts(campaign, urg), column(desk, 1)[1]) == (["Прыгаю.", "Лезу."], "Жду.")


def test_an_unknown_nick_is_asked_about_once(desk, campaign, urg):
    paste(desk, thread(("Вьюрок", "Прыгаю."), ("Зевака", "Читаю."), ("Вьюрок", "Бегу."), ("Зевака", "Ого.")))
    desk.menu("Author", "Ург")
    desk.menu("Author", "Not a player", index=1)
    assert "Whose is it?" not in desk.text()
    desk.click("Accept")
    paste(desk, thread(("Вьюрок", "Лезу."), ("Зевака", "Браво."), first=10))
    assert ("New posts: 1." in desk.text(), "Whose is it?" in desk.text()) == (True, False)
    desk.click("Accept")
    assert texts(campaign, urg) == ["Прыгаю.", "Бегу.", "Лезу."]

    desk.command("Remembered nicks and layouts…")
    desk.click("Ask again")
    desk.click("Close")
    paste(desk, thread(("Вьюрок", "Лезу."), ("Зевака", "Браво."), first=10))
    assert "Whose is it?" in desk.text()


def test_a_campaign_starts_from_a_thread(launch):
    gm = launch()
    copy(thread(("Сказитель", "Река."), ("Вьюрок", "Прыгаю."), ("Лада", "Жду."), ("Зевака", "Читаю.")))
    gm.click("From a thread")
    assert not gm.visible(DialectOffer, gm.window)
    gm.type("Character of Вьюрок", "Ург")
    gm.click("Зевака")
    gm.click("Add the players")
    gm.click("Accept")
    cast = [(it.name, it.player) for it in gm.campaign.find(Character)]
    assert (cast, column(gm, 1)) == ([("Ург", "Вьюрок"), ("Лада", "Лада")], ["Прыгаю.", "Жду."])
    assert settings_of(gm.campaign).dialect == "phpbb"


@pytest.mark.parametrize(
    ("body", "day", "reason"),
    [
        (f'<div class="codebox"><pre><code>{ROLL}</code></pre></div>', "2031-05-12", "in a code block"),
        (ROLL, "2031-05-10", "it was rolled before you asked"),
    ],
)
def test_a_doubtful_roll_waits_until_the_gm_counts_it(desk, campaign, urg, body, day, reason):
    campaign.clock = lambda: datetime(2031, 5, 11, tzinfo=UTC)
    check = ask(campaign, urg, purpose="jump")
    paste(desk, thread(("Ург", f"Прыгаю.<br>{body}"), ("Лада", "Жду."), day=day))
    assert reason in desk.text()
    desk.press("Return")
    assert (waiting(campaign, urg), campaign.get(Check, check).outcome) == (["110"], None)
    assert reason in desk.text()
    desk.click("jump")
    assert column(desk)[0] == "✓ success"


def test_a_folded_spoiler_is_flagged_and_can_be_pasted_again_from_the_review(desk, campaign, urg):
    ask(campaign, urg)
    spoiler = "Прыгаю.<details><summary>Бросок</summary>{}</details>"
    paste(desk, thread(("Ург", spoiler.format("")), ("Лада", "Жду.")))
    assert "folded spoiler" in desk.text()
    paste(desk, thread(("Ург", spoiler.format(ROLL)), ("Лада", "Жду.")))
    assert "folded spoiler" not in desk.text()
    desk.press("Return")
    assert column(desk)[0] == "✓ success"


def test_a_roll_from_a_spoiler_that_was_opened_later_counts_once(desk, campaign, urg):
    ask(campaign, urg)
    for inside in ("", ROLL, "", ROLL):
        paste(
            desk,
            thread(("Ург", f"Прыгаю.<details><summary>Бросок</summary>{inside}</details>"), ("Лада", "Жду.")),
        )
        if "New on the forum" in desk.text():
            desk.click("Accept")
    assert (column(desk)[0], waiting(campaign, urg), len(texts(campaign, urg))) == ("✓ success", [], 1)
