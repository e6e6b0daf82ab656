"""The field that takes pasted ballots. It shows a page's text, and keeps its HTML for the reader."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from gm_desk.app.language import tr
from gm_desk.app.paste_source import paste_from, saved_page
from gm_desk.app.progress import LongWork
from gm_desk.app.session import Session
from gm_desk.app.widgets.fields import ProseField
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.barrett.actions.ballot_reader.reader import check_length
from gm_desk.core.forum.pages.page_reader import Paste, read_page
from gm_desk.core.text.messages import DeskError

T = TypeVar("T")

_MOST_LINES = 3
_READ_AT_ONCE = 4_000


def read_patiently(parent: QWidget, paste: Paste, read: Callable[[], T]) -> T:
    """A long paste is read on another thread, with progress and Cancel. Typing is read at once."""
    if len(paste.text) + len(paste.html) <= _READ_AT_ONCE:
        return read()
    with LongWork(parent.window(), tr("paste-reading")) as work:
        return work.on_thread(read)
    raise DeskError("ballot-reading-stopped")


class PasteField(ProseField):
    """As in a chat, Shift+Enter starts a line. Enter does so only if `on_enter` has nothing to do."""

    def __init__(self, session: Session, ship_id: int, on_enter: Callable[[], bool]) -> None:
        super().__init__(
            tr("shipboard-paste"),
            session.campaign.prose(ship_id, "paste"),
            partial(session.save_prose, ship_id, "paste"),
            hint=tr("ballot-paste-hint"),
        )
        self._session, self._on_enter = session, on_enter
        self._html = ""
        self._html_shown_as: str | None = None
        self.document().documentLayout().documentSizeChanged.connect(self.fit)

    @property
    def pasted(self) -> Paste:
        """The HTML counts only until the text is edited."""
        text = self.toPlainText()
        return Paste(text, self._html) if text == self._html_shown_as else Paste.of(text)

    def take(self, paste: Paste) -> None:
        """Adds to what is waiting, so that nothing is lost. Two pages together are read as text."""
        with self._session.errors_beside(self):
            text = paste.text
            if not text.strip():
                text = read_patiently(self, paste, partial(read_page, paste, {})).text or paste.html
            cursor = self.textCursor()
            rest = self.toPlainText()
            is_alone = not rest.strip() or len(cursor.selectedText()) >= len(rest)
            check_length(text if is_alone else rest + text)
            self.blockSignals(True)
            if is_alone:
                self.selectAll()
            elif cursor.atEnd() and "\n" in text and not cursor.atBlockStart():
                text = f"\n{text}"
            self.insertPlainText(text)
            self.blockSignals(False)
            self._html, self._html_shown_as = paste.html, self.toPlainText() if is_alone else None
            self.textChanged.emit()

    def fit(self) -> None:
        """Grows with its text, wrapped lines included, up to a few lines."""
        self.ensurePolished()
        lines = min(_MOST_LINES, max(1, int(self.document().size().height())))
        margins = self.contentsMargins()
        around = margins.top() + margins.bottom() + 2 * int(self.document().documentMargin())
        self.setFixedHeight(self.fontMetrics().lineSpacing() * lines + around + 2)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasHtml() or saved_page(source) is not None

    def insertFromMimeData(self, source: QMimeData) -> None:
        with self._session.errors_beside(self):
            if paste := paste_from(source):
                self.take(paste)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)
        is_enter = plain and event.key() in ENTER_KEYS
        # A key that is held down must not answer question after question.
        if is_enter and (event.isAutoRepeat() or self._on_enter()):
            return
        # The focus stays here between pastes. With no typing to undo, Ctrl+Z undoes the last action.
        undoing = event.matches(QKeySequence.StandardKey.Undo) and not self.document().isUndoAvailable()
        redoing = event.matches(QKeySequence.StandardKey.Redo) and not self.document().isRedoAvailable()
        if undoing or redoing:
            event.ignore()
        else:
            super().keyPressEvent(event)
