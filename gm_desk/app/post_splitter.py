"""The page and the post beside it. The GM drags the line between them, or gives the post most of the room."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from gm_desk.app.dialect_offer import DialectOffer
from gm_desk.app.language import tr
from gm_desk.app.page import Page
from gm_desk.app.session import Session
from gm_desk.app.widgets.layout import boxed, column
from gm_desk.app.widgets.side_tab import SideTab

_WIDE_SHARE = 0.56
_NARROWEST_PAGE, _NARROWEST_POST = 280, 340
_SAVE_AFTER_MS = 400


class PostSplitter(QSplitter):
    def __init__(self, session: Session, rail: QWidget, page: QWidget) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self._session, self._rail = session, rail
        self._has_post, self._page_needs = False, 0
        self._page = page = boxed(column(DialectOffer(session), (page, 1), spacing=0))
        page.setMinimumWidth(_NARROWEST_PAGE)
        self.addWidget(page)
        self._post_place = column()
        self._post = boxed(self._post_place)
        self._post.setMinimumWidth(_NARROWEST_POST)
        self.addWidget(self._post)
        self.tab = SideTab(page, self._post)
        self.setStretchFactor(0, 1)
        self._dragged = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._dragged.timeout.connect(self._remember)
        self.splitterMoved.connect(lambda: self._dragged.start())
        session.preference_changed.connect(self._share_room)

    def add_post(self, panel: QWidget) -> None:
        self._post_place.addWidget(panel)
        self._post.setFocusProxy(panel)
        panel.show()

    def show_page(self, page: Page, page_title: str) -> None:
        """The post's place is kept even before it is built, so that the page does not jump."""
        self._has_post, self._page_needs = page.with_post, page.least_width
        self._page.setFocusProxy(page)
        self.tab.set_titles(page_title, tr("post-heading"))
        self.tab.show_page(with_side=page.with_post)
        self._share_room()

    def set_narrow(self, narrow: bool) -> None:
        self.tab.set_narrow(narrow)
        self._share_room()

    def _share_room(self) -> None:
        preferences = self._session.preferences()
        self._rail.setHidden(self._has_post and preferences.post_is_wide and not self.tab.is_narrow)
        wide = min(int(self.width() * _WIDE_SHARE), self.width() - self._page_needs)
        post = max(wide if preferences.post_is_wide else preferences.post_width, _NARROWEST_POST)
        self.setSizes([max(1, self.width() - post - self.handleWidth()), post])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self._dragged.isActive():
            self._share_room()

    def _remember(self) -> None:
        if not self._session.preferences().post_is_wide and (width := self.sizes()[-1]):
            self._session.preference_changed.emit("post_width", width)
