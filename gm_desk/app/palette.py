"""The command palette: type a few letters to reach any action or character."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.shortcuts import in_other_layout
from gm_desk.app.theme import colours
from gm_desk.app.widgets.dialogs import Dialog
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.labels import note
from gm_desk.app.widgets.portrait import SMALL
from gm_desk.core.text.folding import fold

_SHOWN = 60


def _item(command: Command) -> QTreeWidgetItem:
    item = QTreeWidgetItem([command.title, command.keys_text])
    if command.icon:
        item.setIcon(0, command.icon())
    item.setForeground(1, QColor(colours().muted))
    item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item


class Palette(Dialog):
    def __init__(
        self,
        window: QWidget,
        commands: list[Command],
        title: str,
        typed: Callable[[str], Iterable[Command]] = lambda _: (),
    ) -> None:
        """`typed` makes commands of the text itself, such as a roll of `2d6`."""
        super().__init__(window, title, 520, 440)
        self._window = window
        self._commands, self._typed = commands, typed
        self._matches: list[Command] = []
        self.results = self._list = QTreeWidget(columnCount=2)
        self._list.setRootIsDecorated(False)
        self._list.setHeaderHidden(True)
        self._list.setIconSize(QSize(SMALL, SMALL))
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._list.setAccessibleName(title)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.itemClicked.connect(self._run)
        search = line_field(tr("window-palette-hint"), on_edit=self._filter)
        self._no_match = note(tr("window-palette-no-match"))
        self._go = self.lay_out(
            search, self._no_match, (self._list, 1), accept=tr("window-palette-run"), on_accept=self._run
        )
        # Rows that are measured before the style sheet applies stay too low.
        self._list.ensurePolished()
        self._filter("")
        search.setFocus()

    def _filter(self, text: str) -> None:
        self._matches = [
            *(self._found(fold(text)) or self._found(fold(in_other_layout(text)))),
            *self._typed(text),
        ]
        self._no_match.setVisible(not self._matches)
        self._go.setEnabled(bool(self._matches))
        self._list.clear()
        self._list.addTopLevelItems([_item(it) for it in self._matches])
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _found(self, key: str) -> list[Command]:
        found = [it for it in self._commands if all(word in fold(it.title) for word in key.split())]
        return sorted(found, key=lambda it: not fold(it.title).startswith(key))[:_SHOWN]

    def _run(self) -> None:
        if self._matches:
            # Runs after the palette has closed, so that the command can take the focus.
            QTimer.singleShot(0, self._window, self._matches[self._list.currentIndex().row()].run)
            self.close()
