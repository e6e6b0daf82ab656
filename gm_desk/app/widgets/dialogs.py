"""Dialogs, for the less common tasks. They never block: `open()` them, and act in a callback."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QDialog, QFileDialog, QPlainTextEdit, QPushButton, QWidget

from gm_desk.app.language import tr
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.keys import MOVING_KEYS
from gm_desk.app.widgets.labels import label
from gm_desk.app.widgets.layout import STRETCH, Item, column, row
from gm_desk.core.text.messages import DeskError


class Dialog(QDialog):
    results: QAbstractItemView | None = None
    """A list in which the arrow keys move, while the focus stays in a search field."""

    def __init__(self, parent: QWidget, title: str, width: int = 480, height: int = 0) -> None:
        super().__init__(parent.window())
        # The title is often that of a menu command, which ends in an ellipsis.
        self.setWindowTitle(title.removesuffix("…"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        main = parent.window()
        while above := main.parentWidget():
            main = above.window()
        # On a small screen the window is as large as anything can be.
        self._room = main.size()
        self.setMinimumSize(QSize(width, height).boundedTo(self._room))
        self.error = label("", "error", wrap=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.results and event.key() in MOVING_KEYS:
            # Called directly: as an event, a key that the list ignores would come back here for ever.
            self.results.keyPressEvent(event)
            event.accept()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.resize(self.size().boundedTo(self._room))
        super().showEvent(event)

    def lay_out(
        self,
        *items: Item,
        accept: str = "",
        on_accept: Callable[[], object] | None = None,
        aside: Item = None,
    ) -> QPushButton:
        """Returns the main button. A `DeskError` from `on_accept` is shown, and the dialog stays open."""
        close = button(tr("window-cancel" if on_accept else "window-close"), self.reject)
        main = button(accept, lambda: self._try(on_accept), "primary") if on_accept else close
        buttons = row(aside, STRETCH, close, main if on_accept else None)
        heading = label(self.windowTitle(), "heading", wrap=True)
        self.setLayout(column(heading, *items, self.error, buttons, spacing=12, margin=16))
        self.error.hide()
        main.setDefault(True)
        return main

    def show_error(self, error: DeskError | None) -> None:
        self.error.setText(tr(error.message) if error else "")
        self.error.setVisible(error is not None)

    def _try(self, on_accept: Callable[[], object]) -> None:
        if self.attempt(on_accept):
            self.accept()

    def attempt(self, work: Callable[[], object]) -> bool:
        """Shows the `DeskError` that `work` raises, if any. Says whether it succeeded."""
        self.show_error(None)
        try:
            work()
        except DeskError as error:
            self.show_error(error)
            return False
        return True


def ask_file(parent: QWidget, title: str, kinds: str, folder: Path | None = None) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder or Path.home()), kinds)
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, kinds: str, suggestion: str) -> Path | None:
    name, _ = QFileDialog.getSaveFileName(parent, title, str(Path.home() / suggestion), kinds)
    return Path(name) if name else None


def ask_line(parent: QWidget, title: str, name: str, text: str, then: Callable[[str], object]) -> None:
    dialog, field = Dialog(parent, title), line_field(name, text)
    dialog.lay_out(field, accept=tr("turn-apply"), on_accept=lambda: then(field.text()))
    field.selectAll()
    dialog.open()


def ask_text(parent: QWidget, title: str, hint: str, then: Callable[[str], object]) -> None:
    dialog, field = Dialog(parent, title, 560, 320), QPlainTextEdit(tabChangesFocus=True)
    field.setAccessibleName(title)
    field.setPlaceholderText(hint)
    dialog.lay_out((field, 1), accept=tr("turn-apply"), on_accept=lambda: then(field.toPlainText()))
    dialog.open()
