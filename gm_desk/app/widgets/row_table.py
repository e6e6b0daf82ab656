"""The base of the tables in which whole rows are selected."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTableView

from gm_desk.app.widgets.rows_model import RowsModel, set_up_view


class RowTable(QTableView):
    own_keys: tuple[Qt.Key, ...] = ()
    """If there are any, all other keys go to the page. Tab always leaves the table."""

    def __init__(self, model: RowsModel[Any], name: str) -> None:
        super().__init__()
        set_up_view(self, model, name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)

    def selected_places(self) -> list[int]:
        return sorted({index.row() for index in self.selectedIndexes()})

    def select_places(self, places: Sequence[int], column: int) -> None:
        """The cursor stays if it is on one of these rows, and otherwise goes to the first of them."""
        selection, flag = QItemSelection(), QItemSelectionModel.SelectionFlag
        indexes = [self.model().index(place, column) for place in places]
        for index in indexes:
            selection.select(index, index)
        if indexes and self.currentIndex().row() not in places:
            self.selectionModel().setCurrentIndex(indexes[0], flag.NoUpdate)
        self.selectionModel().select(selection, flag.ClearAndSelect | flag.Rows)

    def row_height(self, place: int) -> int:
        raise NotImplementedError

    def fit_visible_rows(self) -> None:
        """Measures only the rows in view, so call it again when the table scrolls."""
        place, room = max(0, self.rowAt(0)), self.viewport().height()
        while room > 0 and place < self.verticalHeader().count():
            self.setRowHeight(place, self.row_height(place))
            room -= self.rowHeight(place)
            place += 1

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.own_keys and event.key() not in self.own_keys:
            event.ignore()
        else:
            super().keyPressEvent(event)
