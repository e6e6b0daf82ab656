"""The base of the Qt models that show a list of rows, and the usual settings of their views."""

from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QListView

from gm_desk.app.language import tr

Index = QModelIndex | QPersistentModelIndex
DataRole = Qt.ItemDataRole
ROOT = QModelIndex()
R = TypeVar("R")
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class RowsModel(QAbstractTableModel, Generic[R]):
    titles: tuple[str, ...] = ("",)
    """The message id of each column's title. An empty one leaves the column without a title."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[R] = []

    def set_rows(self, rows: list[R]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def append(self, rows: list[R]) -> None:
        self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rows) - 1)
        self.rows += rows
        self.endInsertRows()

    def row_at(self, index: Index) -> R | None:
        return self.rows[index.row()] if index.isValid() else None

    def is_heading(self, row: R) -> bool:
        """A heading cannot be selected. By default, a row that is a string is a heading."""
        return isinstance(row, str)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> object:
        if role == DataRole.DisplayRole and orientation == Qt.Orientation.Horizontal and self.titles[section]:
            return tr(self.titles[section])
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and not self.is_heading(self.rows[index.row()]):
            return _SELECTABLE
        return Qt.ItemFlag.NoItemFlags


def set_up_view(view: QAbstractItemView, model: RowsModel[R], name: str) -> None:
    """The view comes to own the model. `name` is for screen readers."""
    model.setParent(view)
    view.setModel(model)
    view.setAccessibleName(name)


def set_up_list(view: QListView, model: RowsModel[R], name: str) -> None:
    set_up_view(view, model, name)
    view.setUniformItemSizes(True)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
