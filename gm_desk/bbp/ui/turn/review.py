"""What a paste was understood to say, for the GM to correct and accept in one step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.cached_region import CardList
from gm_desk.app.language import tr
from gm_desk.app.layout_dialog import ask_layout
from gm_desk.app.progress import LongWork
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import note, page_title
from gm_desk.app.widgets.layout import STRETCH, Item, boxed, column, row, scrolled
from gm_desk.app.widgets.region import Region, first
from gm_desk.bbp.actions.pastes.authors import newcomers
from gm_desk.bbp.actions.pastes.new_posts import NOBODY, NewPost, NewPosts, new_posts
from gm_desk.bbp.actions.pastes.pasted_page import posts_in, spellings
from gm_desk.bbp.actions.pastes.roll_uses import RollUse
from gm_desk.bbp.actions.pastes.take_paste import Corrections, ReviewedPost, review, take_paste
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.ui.turn.author_dialogs import ask_players
from gm_desk.bbp.ui.turn.review_card import ReviewCard
from gm_desk.core.campaign.page_memory import taught_layouts
from gm_desk.core.forum.pages.authors import Spellings
from gm_desk.core.forum.pages.page_reader import Layouts, Paste
from gm_desk.core.forum.pages.posts import cleaned

_LONG_REVIEW = 25
"""Above so many posts, those that need the GM come first."""
_CARDS_AT_ONCE = 2


def open_review(session: Session, paste: Paste, show: Callable[["Review"], object]) -> None:
    campaign, new = session.campaign, None
    with LongWork(session.window, tr("paste-reading")) as work:
        inputs = _reading_inputs(session)
        paste = work.on_thread(lambda: paste._replace(text=cleaned(paste.text)))
        page = work.on_thread(partial(posts_in, paste, *inputs))
        new = new_posts(campaign, page, campaign.clock(), work.step)
    if new is None:
        return
    is_new_game = not campaign.latest(Character, "player") and newcomers(new, is_new_game=True)
    # The question about a new game's players already has the choice of markup.
    if not is_new_game:
        session.forum_seen.emit(page.layout)
    if not new.posts:
        session.say(tr("paste-nothing-new"))
        return
    show(Review(session, paste, new))
    if is_new_game:
        ask_players(session, new)


def _reading_inputs(session: Session) -> tuple[Spellings, Layouts]:
    return spellings(session.campaign), taught_layouts(session.campaign)


class Review(QWidget):
    finished = Signal()

    def __init__(self, session: Session, paste: Paste, new: NewPosts) -> None:
        super().__init__()
        self._session, self._paste, self._new = session, paste, new
        self._inputs = _reading_inputs(session)
        self._version = session.campaign.history.to_undo()
        self._corrections, self._shown = Corrections(), _CARDS_AT_ONCE
        self._posts: list[ReviewedPost] = []
        self._order: list[int] = []
        self._working = False
        self._top, self._cards = Region(), CardList(session)
        self._more = button("", self._show_more, "quiet")
        self._scroll = scrolled(boxed(column(self._cards, self._more, STRETCH)))
        self._growth = QTimer(self, singleShot=True, interval=0)
        self._growth.timeout.connect(self._fill_view)
        self._scroll.verticalScrollBar().valueChanged.connect(lambda: self._growth.start())
        self.setLayout(column(self._top, (self._scroll, 1), spacing=12, margin=16))

    def refresh(self) -> None:
        if self._working:
            return
        posts = None
        with self._long_work("paste-reading") as work:
            self._follow_campaign(work)
            posts = review(self._session.campaign, self._new, self._corrections, work.step)
        if posts is None:
            self.finished.emit()
            return
        self._posts = posts
        # The order is set once, so that no card moves away while the GM corrects it.
        if not self._order:
            is_long = len(posts) > _LONG_REVIEW
            self._order = sorted(range(len(posts)), key=lambda index: is_long and not posts[index].flagged)
        why_not = tr("paste-say-whose") if all(each.unowned for each in posts) else ""
        accept = button(tr("paste-accept"), self._accept, "primary", why_not=why_not)
        cancel = button(tr("window-cancel"), self.finished.emit)
        heading = row(page_title(tr("paste-heading")), STRETCH, cancel, first(accept))
        self._top.fill(heading, *self._summary(posts))
        self._show_cards()

    def focus(self) -> None:
        self.setFocus()
        self._top.focus_first()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.finished.emit()
        elif event.key() in ENTER_KEYS:
            self._accept()
        else:
            event.ignore()

    @contextmanager
    def _long_work(self, title: str) -> Iterator[LongWork]:
        self._working = True
        try:
            with LongWork(self, tr(title)) as work:
                yield work
        finally:
            self._working = False

    def _follow_campaign(self, work: LongWork) -> None:
        """An undo, a new player or a taught layout can change which posts are new."""
        campaign, old = self._session.campaign, self._new
        if (version := campaign.history.to_undo()) == self._version:
            return
        page, inputs = old.page, _reading_inputs(self._session)
        if inputs != self._inputs:
            with self._session.errors_beside(None):
                page = work.on_thread(partial(posts_in, self._paste, *inputs))
        self._new = new_posts(campaign, page, campaign.clock(), work.step)
        self._version, self._inputs, self._order = version, inputs, []
        # Corrections are kept by a post's index, so they hold only for the same posts.
        if _outline(self._new) != _outline(old):
            self._corrections = Corrections()

    def _show_cards(self) -> None:
        cards = {
            index: ReviewCard(self._session, index, self._posts[index], self._corrections, self.refresh)
            for index in self._order[: self._shown]
        }
        self._cards.set_cards({index: (card.inputs, card.build) for index, card in cards.items()})
        self._more.setText(tr("paste-more", n=len(self._order) - len(cards)))
        self._more.setVisible(len(self._order) > len(cards))
        self._growth.start()

    def _fill_view(self) -> None:
        """Cards are built a few at a time, until there is a screenful of them below the view."""
        wanted = self._scroll.verticalScrollBar().value() + 2 * self._scroll.height()
        has_room = (
            max(self._cards.heightForWidth(self._cards.width()), self._cards.minimumSizeHint().height())
            < wanted
        )
        if has_room and self._shown < len(self._order) and not self._working:
            self._show_more()

    def _summary(self, posts: list[ReviewedPost]) -> Iterator[Item]:
        rolls = [roll for each in posts for roll in each.rolls]
        counted = sum(isinstance(roll.outcome, RollUse) for roll in rolls)
        yield note(tr("paste-summary", posts=len(posts), rolls=len(rolls), counted=counted))
        yield self._layout_offer()
        if asking := sum(roll.asks for roll in rolls):
            yield note(tr("paste-asking", n=asking), "warn")
        if unowned := [each.post for each in posts if each.unowned]:
            unknown = self._new._replace(posts=unowned)
            add = partial(ask_players, self._session, unknown)
            offer = button(tr("paste-add-players"), add) if newcomers(unknown, is_new_game=False) else None
            yield row((note(tr("paste-unowned", n=len(unowned)), "warn"), 1), offer)
        old = {
            index: each.post
            for index, each in enumerate(posts)
            if each.post.when == "closed" or (each.post.old and each.post.who == NOBODY)
        }
        if old:
            take = button(tr("paste-take-old"), partial(self._take_old, old), "quiet")
            yield row((note(tr("paste-old", n=len(old)), "warn"), 1), take)

    def _layout_offer(self) -> Item:
        page = self._new.page
        # One piece of text with no heading may as well be a roll or the GM's notes.
        is_lost = not page.sure and (page.source == "html" or len(page.posts) == 1)
        is_guess = page.source == "html" and page.engine in ("", "taught")
        if not self._paste.html or not (is_lost or is_guess):
            return None
        point = button(tr("paste-teach"), partial(ask_layout, self._session, self._paste.html), "quiet")
        advice = note(tr("paste-unsure"), "warn") if is_lost else note(tr("paste-guessed"))
        return row((advice, 1), point)

    def _take_old(self, old: dict[int, NewPost]) -> None:
        for index, post in old.items():
            self._corrections.authors[index] = post.who or post.pasted.author
            self._corrections.turns[index] = "open"
        self.refresh()

    def _show_more(self) -> None:
        self._shown += _CARDS_AT_ONCE
        self._show_cards()

    def _accept(self) -> None:
        done = None
        with self._long_work("paste-accepting") as work:
            done = self._session.run(take_paste, self._new, self._corrections, work.step)
            # The paste is stored by now, so a late Cancel only saves the wait.
            work.step()
        if done:
            self.finished.emit()
            self._session.say(tr(done.record.title))


def _outline(new: NewPosts) -> list[tuple[str, int]]:
    return [(post.read.key, len(post.rolls)) for post in new.posts]
