"""The board's table. Only the visible rows are read from the campaign."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QMenu

from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import fill_menu
from gm_desk.app.widgets.keys import MOVING_KEYS
from gm_desk.app.widgets.labels import tip_text
from gm_desk.app.widgets.row_table import RowTable
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.actions.turns.board import TurnBoard
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.scenes import Scene, characters_by_scene
from gm_desk.bbp.ui.turn.cell_painter import CellPainter, cell_height, cell_width
from gm_desk.bbp.ui.turn.cells import COLUMNS, BoardCell, cells
from gm_desk.core.campaign.entities import Reader

_VISIBLE_ROWS = 8
_LEAST_HEIGHT = 120
_MOST_SHARES = {"character": 0.23, "step": 0.26, "will": 0.1, "wounds": 0.22}
"""A column is as wide as its text, up to this share, and then wraps. The declaration takes the rest."""
_QUICK_WIDTH = 26
_SHEET_COLUMNS_FROM = 640
"""A narrower table leaves out Will and wounds, so that the declarations can still be read."""


class _BoardModel(RowsModel[int | Scene]):
    """A row is a character's id, or the heading of a scene."""

    titles = tuple("" if it == "quick" else f"turn-column-{it}" for it in COLUMNS)

    def __init__(self, campaign: Reader) -> None:
        super().__init__()
        self._campaign, self._board = campaign, TurnBoard(campaign)
        self._cells: dict[int, list[BoardCell]] = {}

    def refresh(self, board: TurnBoard) -> None:
        self.beginResetModel()
        groups = [] if board.closed else characters_by_scene(self._campaign, board.cast)
        self.rows = [] if groups[1:] else [*board.cast]
        for scene, members in groups if groups[1:] else ():
            self.rows += [scene, *members]
        self._board, self._cells = board, {}
        self.endResetModel()

    def is_heading(self, row: int | Scene) -> bool:
        return isinstance(row, Scene)

    def cell(self, index: Index) -> BoardCell:
        row = self.rows[index.row()]
        if isinstance(row, Scene):
            return BoardCell("" if index.column() else row.name or tr("scene-main"), tone="good", strong=True)
        if row not in self._cells:
            self._cells[row] = cells(self._campaign, self._board.line(row))
        return self._cells[row][index.column()]

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> str | None:
        if role == DataRole.ToolTipRole and COLUMNS[index.column()] == "quick":
            return tip_text(tr("party-quick-tip"))
        if role == DataRole.ToolTipRole:
            return tip_text(self.cell(index).plain_text)
        return self.cell(index).plain_text if role == DataRole.DisplayRole else None


class BoardTable(RowTable):
    own_keys = *MOVING_KEYS, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_A, Qt.Key.Key_Space
    picked = Signal(list)
    """With the ids of the characters whom the GM has selected."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._model = _BoardModel(session.campaign)
        super().__init__(self._model, tr("turn-board"))
        self._fitted_width = self._most_height = 0
        self._is_closed = False
        self.setItemDelegate(CellPainter(self._model.cell, self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 11)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(COLUMNS.index("declaration"), QHeaderView.ResizeMode.Stretch)
        header.setMinimumSectionSize(_QUICK_WIDTH)
        self.setColumnWidth(COLUMNS.index("quick"), _QUICK_WIDTH)
        self.verticalScrollBar().valueChanged.connect(self.fit_visible_rows)
        self.clicked.connect(self._clicked)
        self.selectionModel().selectionChanged.connect(self._selected)

    @property
    def character_ids(self) -> list[int]:
        """From top to bottom."""
        return [row for row in self._model.rows if isinstance(row, int)]

    def refresh(self, board: TurnBoard, chosen: Sequence[int]) -> None:
        scroll = self.verticalScrollBar().value()
        self._model.refresh(board)
        self.clearSpans()
        for place, row in enumerate(self._model.rows):
            if isinstance(row, Scene):
                self.setSpan(place, 0, 1, len(COLUMNS))
        self._is_closed = board.closed
        self._fit()
        self.verticalScrollBar().setValue(scroll)
        self.select_characters(chosen)

    def select_characters(self, chosen: Sequence[int]) -> None:
        with QSignalBlocker(self):
            self.select_places([self._model.rows.index(each) for each in reversed(chosen)], 0)

    def limit_height(self, height: int) -> None:
        if height != self._most_height:
            self._most_height = height
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Measured from outside, since a scroll bar that comes and goes must not start this again.
        if self.width() != self._fitted_width:
            self._fit()

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """A click on the ± of a chosen row keeps the other rows chosen."""
        on_quick = isinstance(event, QMouseEvent) and index.column() == COLUMNS.index("quick")
        if on_quick and self.selectionModel().isSelected(index):
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_quick_menu(event.globalPos())

    def _fit(self) -> None:
        self.ensurePolished()
        self._fitted_width, header = self.width(), self.horizontalHeader()
        for name in ("will", "wounds", "quick"):
            self.setColumnHidden(COLUMNS.index(name), self._is_closed or self.width() < _SHEET_COLUMNS_FROM)
        first = range(min(len(self._model.rows), _VISIBLE_ROWS))
        people = [place for place in first if not isinstance(self._model.rows[place], Scene)]
        for name, share in _MOST_SHARES.items():
            column = COLUMNS.index(name)
            widths = (cell_width(self._cell(place, column), self.font()) for place in people)
            widest = min(max(widths, default=0), int(max(self.width(), _SHEET_COLUMNS_FROM) * share))
            self.setColumnWidth(column, max(widest, header.sectionSizeHint(column)))
        for place in first:
            self.setRowHeight(place, self.row_height(place))
        whole = sum(map(self.rowHeight, first)) + header.sizeHint().height() + 2 * self.frameWidth()
        self.setFixedHeight(min(whole, max(_LEAST_HEIGHT, self._most_height)))
        self.fit_visible_rows()

    def row_height(self, place: int) -> int:
        least = self.verticalHeader().defaultSectionSize()
        if isinstance(self._model.rows[place], Scene):
            return least
        columns = (it for it in map(COLUMNS.index, _MOST_SHARES) if not self.isColumnHidden(it))
        return max(
            least, *(cell_height(self._cell(place, it), self.font(), self.columnWidth(it)) for it in columns)
        )

    def _cell(self, place: int, column: int) -> BoardCell:
        return self._model.cell(self._model.index(place, column))

    def _clicked(self, index: Index) -> None:
        if index.column() == COLUMNS.index("quick"):
            self._show_quick_menu(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _show_quick_menu(self, spot: QPoint) -> None:
        # Imported on first use, to keep start-up quick.
        from gm_desk.bbp.ui.party.quick import QuickControls

        cast = [self._session.campaign.get(Character, each) for each in self._chosen()]
        if cast and not self._is_closed:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            fill_menu(menu, QuickControls(self._session, cast).menu())
            menu.popup(spot)

    def _chosen(self) -> list[int]:
        return [row for place in self.selected_places() if isinstance(row := self._model.rows[place], int)]

    def _selected(self) -> None:
        self.picked.emit(self._chosen())
