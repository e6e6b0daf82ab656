"""The party table: a row for each character, edited in place. Only the visible rows are read."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from gm_desk.app.language import tr, window_translator
from gm_desk.app.theme import colours
from gm_desk.app.widgets.cell_text import draw_wrapped, wrapped_height
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import tip_text
from gm_desk.app.widgets.portrait import face_room
from gm_desk.app.widgets.row_table import RowTable
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.actions.party.edits import NUMBERS, number_name
from gm_desk.bbp.actions.rosters.gear_cells import condition_text, weapon_text
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.sheet_fields import SHEET_FIELDS
from gm_desk.bbp.rules.ruleset import SEVERITIES
from gm_desk.bbp.ui.faces import face_of
from gm_desk.core.campaign.entities import Reader

COLUMNS = ("name", *NUMBERS, "conditions", "weapons", "things")
_SHARES = {"name": 0.27, "conditions": 0.29, "weapons": 0.16, "things": 0.28}
"""Of the width that the numbers leave. These columns wrap."""
_PAD = 6
_STEPS = {"+": "+1", "=": "+1", "-": "-1", "−": "-1"}


def cell_text(character: Character, column: str) -> str:
    t, sheet = window_translator(), character.sheet
    if column == "conditions":
        return "; ".join(condition_text(it, t) for it in sheet.conditions).replace(" -", " −")
    if column == "weapons":
        return "; ".join(weapon_text(it, t) for it in sheet.weapons)
    if column == "things":
        return "; ".join(it.text if it.known == "all" else f"🔒 {it.text}" for it in character.things)
    return str(SHEET_FIELDS[column].of(character))


class _PartyModel(RowsModel[int]):
    titles = tuple(f"party-column-{it}" for it in COLUMNS)

    def __init__(self, campaign: Reader) -> None:
        super().__init__()
        self._campaign = campaign

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.column() > 0 else super().flags(index)
        )

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        # After an undo, Qt may ask about a row before the page has refreshed.
        if (character := self._campaign.maybe(Character, self.rows[index.row()])) is None:
            return None
        column = COLUMNS[index.column()]
        if role in (DataRole.DisplayRole, DataRole.EditRole):
            text = cell_text(character, column)
            return "·" if role == DataRole.DisplayRole and column in SEVERITIES and text == "0" else text
        if role == DataRole.ToolTipRole and column not in NUMBERS:
            return tip_text(cell_text(character, column))
        if role == DataRole.TextAlignmentRole and column in NUMBERS:
            return Qt.AlignmentFlag.AlignCenter
        if role == DataRole.ForegroundRole and column in SEVERITIES:
            return QColor(colours().bad if SHEET_FIELDS[column].of(character) else colours().muted)
        if role == DataRole.FontRole and column in ("name", "will", *SEVERITIES):
            font = QFont()
            font.setBold(column != "name" or not character.npc)
            return font
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = DataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        number = next((it for it in NUMBERS if it == COLUMNS[section]), None)
        if role == DataRole.ToolTipRole and number:
            return tip_text(tr(number_name(number)))
        if role == DataRole.TextAlignmentRole and not number:
            return Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        return super().headerData(section, orientation, role)


class _Cells(QStyledItemDelegate):
    def __init__(self, table: "PartyTable") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Whole rows are selected, so the cell that a key would edit gets a frame."""
        character = self._table.character(index.row())
        if character and COLUMNS[index.column()] in _SHARES:
            self._paint_text(painter, option, index, character)
        else:
            super().paint(painter, option, index)
        if index == self._table.currentIndex():
            painter.save()
            painter.setPen(QColor(colours().accent))
            painter.drawRect(option.rect.adjusted(1, 1, -2, -2))
            painter.restore()

    def height(self, index: Index) -> int:
        font, width = (
            index.data(DataRole.FontRole) or self._table.font(),
            self._table.columnWidth(index.column()),
        )
        room = width - 2 * _PAD - (0 if index.column() else face_room())
        return wrapped_height(QFontMetrics(font), room, index.data() or "") + 2 * _PAD

    def _paint_text(
        self, painter: QPainter, option: QStyleOptionViewItem, index: Index, character: Character
    ) -> None:
        area, shades = option.rect, colours()
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(shades.soft))
        painter.fillRect(area.left(), area.bottom(), area.width(), 1, QColor(shades.line))
        area = area.adjusted(_PAD, 0, -_PAD, 0)
        if index.column() == 0:
            area = face_of(self._table.campaign, character).draw_before(painter, area)
        painter.setFont(index.data(DataRole.FontRole) or option.font)
        painter.setPen(shades.text)
        draw_wrapped(painter, area, index.data())
        painter.restore()

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        things = COLUMNS[index.column()] == "things"
        editor = line_field(tr("party-cell"), hint=tr("stores-add-thing") if things else "")
        editor.setParent(parent)
        # The click that ends the edit may also select other rows.
        editor.setProperty("targets", self._table.targets(index))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(self._unedited(editor, index))

    def setModelData(self, editor: QWidget, model: object, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.text().strip() != self._unedited(editor, index):
            self._table.typed.emit(editor.property("targets"), COLUMNS[index.column()], editor.text().strip())

    def _unedited(self, editor: QWidget, index: Index) -> str:
        """Things are added to, and so are the lists of several characters, so those start empty."""
        alone = len(editor.property("targets")) == 1 and COLUMNS[index.column()] != "things"
        return str(index.data(DataRole.EditRole)) if alone else ""


class PartyTable(RowTable):
    typed = Signal(list, str, str)
    """With the characters' ids, the column and the text."""
    picked = Signal()
    opened = Signal(int)

    def __init__(self, campaign: Reader) -> None:
        self._model = _PartyModel(campaign)
        super().__init__(self._model, tr("party-table"))
        self.campaign, self._cells = campaign, _Cells(self)
        self.setItemDelegate(self._cells)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 14)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)
        for place, column in enumerate(COLUMNS):
            header.resizeSection(
                place, self.fontMetrics().horizontalAdvance(tr(f"party-column-{column}")) + 16
            )
        self.verticalScrollBar().valueChanged.connect(self.fit_visible_rows)
        self.selectionModel().selectionChanged.connect(self.picked)
        self.doubleClicked.connect(self._open_name)

    @property
    def chosen(self) -> list[int]:
        return [self._model.rows[place] for place in self.selected_places()]

    def character(self, row: int) -> Character | None:
        return self.campaign.maybe(Character, self._model.rows[row])

    def targets(self, index: Index) -> list[int]:
        own = self._model.rows[index.row()]
        return self.chosen if own in self.chosen else [own]

    def refresh(self, character_ids: list[int]) -> None:
        """The same rows keep their selection and an open editor."""
        if character_ids == self._model.rows:
            self.viewport().update()
        else:
            chosen = [each for each in self.chosen if each in character_ids]
            with QSignalBlocker(self):
                self._model.set_rows(character_ids)
                self.choose(chosen or character_ids[:1])
        self.fit_visible_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = event.size().width() - sum(self.columnWidth(COLUMNS.index(it)) for it in NUMBERS)
        for column, share in _SHARES.items():
            self.setColumnWidth(COLUMNS.index(column), int(spare * share))
        super().resizeEvent(event)
        self.fit_visible_rows()

    def choose(self, character_ids: Sequence[int]) -> None:
        column = self.currentIndex().column() if self.currentIndex().isValid() else COLUMNS.index("will")
        self.select_places([at for at, it in enumerate(self._model.rows) if it in character_ids], column)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, key = self.currentIndex(), Qt.Key
        plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if not index.isValid() or not plain or self.state() == QTableView.State.EditingState:
            super().keyPressEvent(event)
        elif COLUMNS[index.column()] in NUMBERS and event.text() in _STEPS:
            self.typed.emit(self.targets(index), COLUMNS[index.column()], _STEPS[event.text()])
        elif event.key() in (key.Key_Left, key.Key_Right):
            # Qt would select only the current row again.
            beside = index.siblingAtColumn(index.column() + (1 if event.key() == key.Key_Right else -1))
            if beside.isValid():
                self.selectionModel().setCurrentIndex(beside, QItemSelectionModel.SelectionFlag.NoUpdate)
        elif event.key() in ENTER_KEYS:
            (self.edit if index.column() else self._open_name)(index)
        else:
            super().keyPressEvent(event)

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """A click on another cell of the chosen rows keeps them chosen, so that it can be edited for all."""
        plain = isinstance(event, QMouseEvent) and event.modifiers() == Qt.KeyboardModifier.NoModifier
        if plain and index.column() > 0 and self.selectionModel().isSelected(index):
            return QItemSelectionModel.SelectionFlag.NoUpdate
        return super().selectionCommand(index, event)

    def row_height(self, place: int) -> int:
        return max(self._cells.height(self._model.index(place, COLUMNS.index(it))) for it in _SHARES)

    def _open_name(self, index: Index) -> None:
        if index.column() == 0:
            self.opened.emit(self._model.rows[index.row()])
