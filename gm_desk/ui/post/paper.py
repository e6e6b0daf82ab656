"""The draft as one sheet of paper: prose and blocks, one under another."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from gm_desk.desk.posts.composing import Telling
from gm_desk.ui.language import tr
from gm_desk.ui.post.editing import Editor
from gm_desk.ui.post.rows import BlockRow, Row, TextRow
from gm_desk.ui.theme import colours
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.labels import note
from gm_desk.ui.widgets.layout import STRETCH, boxed, column, scrolled


class Paper(QFrame):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._editor = editor
        self._scene: int | None = None
        self._colours = colours()
        self._more = button(tr("post-more"), editor.show_more, "quiet")
        self._advice = note(tr("post-advice"))
        self._column = column(spacing=1)
        content = column(self._more, self._column, self._advice, STRETCH)
        content.setContentsMargins(10, 10, 6, 10)
        self._area = scrolled(boxed(content))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._sought: Row | None = None
        self._seeking = QTimer(self, singleShot=True, interval=0)
        self._seeking.timeout.connect(self._scroll_to_sought)
        self.setProperty("role", "card")
        self.setLayout(column(self._area, margin=1))

    def show_draft(self, tellings: Sequence[Telling], partial: bool) -> None:
        focus = QApplication.focusWidget()
        focused = next((place for place, row in enumerate(self.rows) if focus in row.controls), None)
        same_scene, self._scene = self._scene == self._editor.scene, self._editor.scene
        same_look, self._colours = self._colours == colours(), colours()
        before, self.rows = self.rows, []
        old = {row.telling.piece.key: row for row in before} if same_scene else {}
        news = None
        for place, telling in enumerate(tellings):
            row = old.pop(telling.piece.key, None)
            if telling.piece.subject and (row is None or row.telling.content != telling.content):
                news = place
            # The heading of a secret names its readers, who may have been renamed.
            unchanged = row is not None and row.telling is telling and telling.readers is None and same_look
            row = row or self._row(telling)
            self.rows.append(row)
            if self._column.indexOf(row) != place:
                self._column.removeWidget(row)
                self._column.insertWidget(place, row)
            if not unchanged:
                row.show_telling(telling)
                row.show()
        if self.rows != before:
            # A screen reader goes by the order of the children.
            for row in self.rows:
                row.raise_()
        if focused is not None and before[focused] not in self.rows:
            self.rows[min(focused, len(self.rows) - 1)].controls[0].setFocus()
        for row in before:
            if row not in self.rows:
                self._column.removeWidget(row)
                row.hide()
                row.deleteLater()
        texts = [row for row in self.rows if isinstance(row, TextRow)]
        for row in texts:
            row.field.invite(row is texts[-1] or not row.telling.piece.open_text)
        self._more.setVisible(partial)
        self._advice.setVisible(len(tellings) == 1 and tellings[0].piece.gap)
        if focused is not None:
            self._seek(next((row for row in self.rows if self.focusWidget() in row.controls), None))
        elif news is not None and not self._more.hasFocus():
            self._seek(self.rows[news])

    def chain(self, first: QWidget) -> None:
        """Qt puts new widgets last in the window's tab order; they belong after `first`."""
        for pair in pairwise([first, self._more, *(each for row in self.rows for each in row.controls)]):
            QWidget.setTabOrder(*pair)

    def write(self, *, secret: bool = False) -> None:
        """Puts the keyboard at the end of the last text, above a closing status block."""
        texts = [row for row in self.rows if isinstance(row, TextRow)]
        texts = [row for row in texts if row.telling.piece.open_text != secret]
        under_status = self.rows[-2:-1] and self.rows[-2].telling.piece.what == "status"
        if under_status and not secret and texts[-1].telling.piece.gap:
            texts.pop()
        _enter(texts[-1])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the empty paper goes to the text above it."""
        last = self.rows[-1]
        if isinstance(last, TextRow) and last.mapFrom(self, event.position()).y() > 0:
            _enter(last)

    def _row(self, telling: Telling) -> Row:
        if telling.piece.what != "text":
            return BlockRow(self._editor, telling)
        row = TextRow(self._editor, telling, self._keys_above)
        row.field.cursorPositionChanged.connect(self._follow_cursor)
        row.field.textChanged.connect(self._advice.hide)
        return row

    def _keys_above(self, row: Row) -> list[str]:
        above = self.rows[: self.rows.index(row)] if row in self.rows else self.rows
        return [each.telling.piece.key for each in above if not each.telling.piece.gap]

    def _follow_cursor(self) -> None:
        if row := next((row for row in self.rows if row.controls[0].hasFocus()), None):
            self._seek(row)

    def _seek(self, row: Row | None) -> None:
        self._sought = row
        self._seeking.start()

    def _scroll_to_sought(self) -> None:
        row, content = self._sought, self._area.widget()
        if row is None or row not in self.rows or content is None:
            return
        # Each level of layout asks the next for room by an event, and the paper must have grown first.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        if isinstance(row, TextRow):
            spot = row.field.viewport().mapTo(content, row.field.cursorRect().center())
            self._area.ensureVisible(0, spot.y(), 0, 24)
        else:
            self._area.ensureWidgetVisible(row, 0, 24)


def _enter(row: TextRow) -> None:
    row.field.setFocus()
    row.field.moveCursor(QTextCursor.MoveOperation.End)
    row.field.cursorPositionChanged.emit()
