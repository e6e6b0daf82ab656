"""An open campaign in the window: the rail of pages, the page on show, and the post beside it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from gm_desk.app.commands import Command
from gm_desk.app.game_description import GameDescription, PageListing, page_names
from gm_desk.app.language import tr
from gm_desk.app.page import Page, Panel
from gm_desk.app.paste_source import paste_from
from gm_desk.app.post_splitter import PostSplitter
from gm_desk.app.rail import Rail, page_keys
from gm_desk.app.session import Session
from gm_desk.app.widgets.layout import SideScroll, row
from gm_desk.app.widgets.side_tab import SIDE_BY_SIDE_FROM
from gm_desk.core.campaign.settings import settings_of
from gm_desk.core.text.messages import Message

_NAMED_RAIL_FROM = 1264
"""In a narrower window the rail drops its names, so that a page keeps the room it was made for."""


class Workspace(QWidget):
    def __init__(
        self, session: Session, games: Sequence[GameDescription], page: str, *, post_waits: bool
    ) -> None:
        """With `post_waits`, the page is painted first, and the post is built after it."""
        super().__init__()
        self._post_waits = post_waits
        self._games = games
        self._listings = {name: listing for game in games for name, listing in game.pages.items()}
        self._listings |= {
            "journal": PageListing(self._journal_page),
            "rules": PageListing(self._settings_page),
        }
        self.session = session
        self.page_name = ""
        self._pages: dict[str, Page] = {}
        self._post: Panel | None = None
        self._stack = QStackedWidget()
        self._rail = Rail(_groups(games), page_names(()), self.go, self._search())
        self._splitter = PostSplitter(session, self._rail, SideScroll(self._stack))
        self.setLayout(row(self._rail, (self._splitter, 1), self._splitter.tab, spacing=0))
        session.changed.connect(self._refresh)
        session.page_requested.connect(self.go)
        self._refresh()
        self.go(page if page in self._listings else self.offered()[0])

    @property
    def page(self) -> Page:
        return self._pages[self.page_name]

    @property
    def game(self) -> GameDescription | None:
        """The game of the page on show. The journal and the settings have none."""
        return next((game for game in self._games if self.page_name in game.pages), None)

    def games_played(self) -> list[GameDescription]:
        return [game for game in self._games if game.name in settings_of(self.session.campaign).games]

    def offered(self) -> list[str]:
        return page_names(self.games_played())

    def go(self, name: str, entity_id: int | None = None) -> None:
        if name not in self._pages:
            self._pages[name] = self._listings[name].build(self.session)
            self._stack.addWidget(self._pages[name])
        self.page_name = name
        self._build_post()
        self._splitter.show_page(self.page, tr(f"page-{name}"))
        for page in self._pages.values():
            # Otherwise a wide hidden page would still take room from the post panel.
            policy = QSizePolicy.Policy.Preferred if page is self.page else QSizePolicy.Policy.Ignored
            page.setSizePolicy(policy, policy)
        self._stack.setCurrentWidget(self.page)
        self._rail.mark(name)
        if entity_id is not None:
            self.page.reveal(entity_id)
        self.page.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._post_waits:
            self._post_waits = False
            QTimer.singleShot(0, self, self._build_post)

    def _build_post(self) -> None:
        is_due = self.page.with_post and self._post is None and not self._post_waits
        if is_due and self.game and self.game.post_panel:
            self._post = self.game.post_panel(self.session)
            self._splitter.add_post(self._post)

    def paste_page(self) -> str:
        """The page that takes a dropped forum page. With two games, the one on show comes first."""
        games = (self.game, *self.games_played())
        return next((game.paste_page for game in games if game and game.paste_page), "")

    def read_paste(self, data: QMimeData) -> None:
        with self.session.errors_beside(None):
            if paste := paste_from(data):
                self.go(self.paste_page())
                self.page.read_paste(paste)

    def page_commands(self) -> Iterator[Command]:
        for place, name in enumerate(self.offered()):
            yield Command(tr(f"page-{name}"), partial(self.go, name), page_keys(place))

    def commands(self) -> Iterator[Command]:
        yield from self._splitter.tab.revealing(self.page.commands(), side=False)
        if self._post and self.page.with_post:
            yield from self._splitter.tab.revealing(self._post.commands(), side=True)
        yield self._search()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rail.set_narrow(self.width() < _NAMED_RAIL_FROM)
        self._splitter.set_narrow(self.width() < SIDE_BY_SIDE_FROM)

    def _search(self) -> Command:
        return Command(tr("search-everywhere"), self._open_search, "Ctrl+Shift+F")

    def _open_search(self) -> None:
        from gm_desk.app.search.dialog import SearchDialog

        self.session.save_typing()
        SearchDialog(self.session).open()

    def _journal_page(self, session: Session) -> Page:
        from gm_desk.app.journal import JournalPage

        return JournalPage(session, self._games)

    def _settings_page(self, session: Session) -> Page:
        from gm_desk.app.settings import SettingsPage

        return SettingsPage(session)

    def _refresh(self) -> None:
        campaign = self.session.campaign
        badges = {name: self._listings[name].badge(campaign) for name in self.offered()}
        texts = {name: tr(it) if isinstance(it, Message) else str(it or "") for name, it in badges.items()}
        self._rail.show_pages(settings_of(campaign).name, texts)


def _groups(games: Sequence[GameDescription]) -> list[list[str]]:
    return [
        [name for name, _ in pages]
        for game in games
        for _, pages in groupby(game.pages.items(), lambda page: page[1].group)
    ]
