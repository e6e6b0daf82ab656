"""A melee as one table: a row for each fighter, and a line from each blow to its target."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from gm_desk.app.language import tr
from gm_desk.app.theme import colours
from gm_desk.app.widgets.cell_text import draw_wrapped, wrapped_height
from gm_desk.app.widgets.keys import MOVING_KEYS
from gm_desk.app.widgets.labels import tip_text
from gm_desk.app.widgets.portrait import face_room
from gm_desk.app.widgets.row_table import RowTable
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.ui.fights.melee_rows import COLUMNS, FighterRow, MeleeCell, SideRow

_VISIBLE_ROWS = 14
"""Twelve fighters under two headings."""
_PAD, _LANE, _WIDEST_LANES = 6, 6, 48
_NAMES = ("name", "target")
_LEAST_NAME_WIDTH, _FACE, _CROWD = 88, 18, 8


class _MeleeModel(RowsModel[SideRow | FighterRow]):
    titles = tuple("" if it == "blows" else f"melee-column-{it}" for it in COLUMNS)

    def __init__(self) -> None:
        super().__init__()
        self.falls: Mapping[int, str] = {}

    def is_heading(self, row: SideRow | FighterRow) -> bool:
        return isinstance(row, SideRow)

    def cell(self, row: FighterRow, column: str) -> MeleeCell:
        return (
            MeleeCell(self.falls.get(row.id, "")) if column == "fall" else row.cells.get(column, MeleeCell())
        )

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> str | None:
        if role not in (DataRole.DisplayRole, DataRole.ToolTipRole):
            return None
        row, column = self.rows[index.row()], COLUMNS[index.column()]
        if isinstance(row, SideRow):
            return row.title if column == "name" and role == DataRole.DisplayRole else None
        text = self.cell(row, column).text
        return text if role == DataRole.DisplayRole else tip_text(text)


class MeleeTable(RowTable):
    """It paints itself in one pass, since a delegate's call for each cell is slow. A long name wraps."""

    own_keys = *MOVING_KEYS, Qt.Key.Key_A
    picked = Signal(list)
    """With the ids of the fighters whom the GM has selected."""

    def __init__(self) -> None:
        self._model = _MeleeModel()
        super().__init__(self._model, tr("melee-table"))
        self._wins: Mapping[int, str] = {}
        self._chosen: Sequence[int] = ()
        self._face_room = 0
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setMinimumSectionSize(1)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStyleSheet(f"QHeaderView::section {{ padding: 2px 0 2px {_PAD - 2}px; }}")
        self.selectionModel().selectionChanged.connect(self._selected)

    @property
    def fighters(self) -> list[FighterRow]:
        return [row for row in self._model.rows if isinstance(row, FighterRow)]

    def refresh(self, rows: list[SideRow | FighterRow], chosen: Sequence[int]) -> None:
        if len(rows) == len(self._model.rows):
            # A reset would lose the place from which Shift extends the selection.
            self._model.rows = rows
        else:
            with QSignalBlocker(self):
                self._model.set_rows(rows)
        self._fit()
        with QSignalBlocker(self):
            self.select_places([*map(self._places().__getitem__, chosen)], 1)
        self._chosen = chosen
        self.viewport().update()

    def show_chances(self, wins: Mapping[int, str], falls: Mapping[int, str]) -> None:
        """By side, and by fighter."""
        self._wins, self._model.falls = wins, falls
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        shades, width = colours(), self.viewport().width()
        areas = {column: self._area(QRect(), column, column) for column in COLUMNS[1:]}
        spans = {column: (area.left(), area.width()) for column, area in areas.items()}
        with QPainter(self.viewport()) as painter:
            for place, row in enumerate(self._model.rows):
                line = QRect(0, self.rowViewportPosition(place), width, self.rowHeight(place))
                if not line.intersects(event.rect()):
                    continue
                if isinstance(row, SideRow):
                    painter.fillRect(line, QColor(shades.page))
                    self._paint_side(painter, line, row)
                    continue
                if row.id in self._chosen:
                    painter.fillRect(line, QColor(shades.soft))
                painter.fillRect(0, line.bottom(), width, 1, QColor(shades.line))
                self._paint_fighter(painter, line, row, spans)
            self._paint_blows(painter)

    def _paint_side(self, painter: QPainter, line: QRect, row: SideRow) -> None:
        painter.setFont(self._font("name"))
        painter.setPen(_side_colour(row.side))
        draw_wrapped(painter, self._area(line, "name", "target"), row.title)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(self._area(line, "owed", "fall"), right, self._wins.get(row.side, ""))

    def _paint_fighter(
        self, painter: QPainter, line: QRect, row: FighterRow, spans: dict[str, tuple[int, int]]
    ) -> None:
        shades = colours()
        tones = {"good": shades.accent, "warn": shades.warn, "bad": shades.bad}
        for column, (left, width) in spans.items():
            if column in COLUMNS[1:3]:
                # The name is bold, and all after it are plain.
                painter.setFont(self._font(column))
            if (cell := self._model.cell(row, column)).text:
                painter.setPen(tones.get(cell.tone, shades.muted if cell.muted else shades.text))
                area = QRect(left, line.top(), width, line.height())
                if column == "name" and self._face_room:
                    area = row.face.draw_before(painter, area, _FACE, faded=cell.muted)
                if column in _NAMES:
                    draw_wrapped(painter, area, cell.text)
                else:
                    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, cell.text)

    def _paint_blows(self, painter: QPainter) -> None:
        """Each target has a lane. A dot marks who strikes, and the arrow points at who is struck."""
        places, edge = self._places(), self.columnWidth(0)
        blows = [row for row in self.fighters if row.strikes]
        targets = sorted({row.strikes or 0 for row in blows}, key=places.__getitem__)
        pitch = min(_LANE, _WIDEST_LANES / max(1, len(targets)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for row in blows:
            target, colour = row.strikes or 0, QColor(_side_colour(row.side))
            is_chosen = row.id in self._chosen or target in self._chosen
            colour.setAlphaF(1 if is_chosen else 0.45)
            painter.setPen(QPen(colour, 2 if is_chosen else 1))
            painter.setBrush(colour)
            lane = edge - 12.5 - pitch * targets.index(target)
            # Blows leave a row above its middle and arrive below it, so that the two never overlap.
            start, end = self._middle(places[row.id]) - 3.5, self._middle(places[target]) + 3.5
            corners = ((edge - 3, start), (lane, start), (lane, end), (edge - 6, end))
            painter.drawPolyline([QPointF(*each) for each in corners])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawEllipse(QPointF(edge - 3, start), 2.5, 2.5)
            painter.drawPolygon(
                [QPointF(edge + 1, end), QPointF(edge - 6, end - 4), QPointF(edge - 6, end + 4)]
            )

    def _fit(self) -> None:
        """Short columns take what they need. The two of names share the rest, and rows grow to hold them."""
        self.ensurePolished()
        rows, header = self.fighters, self.horizontalHeader()
        wanted = {}
        for place, column in enumerate(COLUMNS):
            measure = QFontMetrics(self._font(column)).horizontalAdvance
            texts = {row.cells[column].text for row in rows if column in row.cells}
            widest = max(map(measure, texts | {">99.9%" if column == "fall" else ""}))
            wanted[column] = max(widest + _PAD + 4, header.sectionSizeHint(place))
        wanted["blows"] = 16 + min(_WIDEST_LANES, _LANE * len(rows) * 2 // 3)
        spare = self.viewport().width() - sum(wanted.values())
        # In a crowd of long names, faces would push the last fighters out of view.
        self._face_room = face_room(_FACE) if spare >= face_room(_FACE) or len(rows) <= _CROWD else 0
        wanted["name"] += self._face_room
        spare -= self._face_room
        sharing = COLUMNS[1:-1] if spare > 0 else _NAMES
        for place, column in enumerate(COLUMNS):
            width = wanted[column] + (spare // len(sharing) if column in sharing else 0)
            self.setColumnWidth(place, max(width, min(wanted[column], _LEAST_NAME_WIDTH)))
        heights = [self._height(row) for row in self._model.rows]
        for place, height in enumerate(heights):
            self.setRowHeight(place, height)
        self.setFixedHeight(sum(heights[:_VISIBLE_ROWS]) + header.sizeHint().height() + 2 * self.frameWidth())

    def _height(self, row: SideRow | FighterRow) -> int:
        if isinstance(row, SideRow):
            texts = [(row.title, "name", "target")]
        else:
            texts = [(self._model.cell(row, column).text, column, column) for column in _NAMES]
        return 6 + max(
            wrapped_height(
                QFontMetrics(self._font(first)),
                self._area(QRect(), first, last).width() - (self._face_room if last == "name" else 0),
                text,
            )
            for text, first, last in texts
        )

    def _area(self, line: QRect, first: str, last: str) -> QRect:
        left, end = self.columnViewportPosition(COLUMNS.index(first)) + _PAD, COLUMNS.index(last)
        return QRect(
            left,
            line.top(),
            self.columnViewportPosition(end) + self.columnWidth(end) - left - 2,
            line.height(),
        )

    def _font(self, column: str) -> QFont:
        font = QFont(self.font())
        font.setBold(column == "name")
        return font

    def _middle(self, place: int) -> int:
        return self.rowViewportPosition(place) + self.rowHeight(place) // 2

    def _places(self) -> dict[int, int]:
        return {row.id: place for place, row in enumerate(self._model.rows) if isinstance(row, FighterRow)}

    def _selected(self) -> None:
        if not self.signalsBlocked():
            selected = self.selected_places()
            self._chosen = [key for key, place in self._places().items() if place in selected]
            self.viewport().update()
            self.picked.emit(self._chosen)


def _side_colour(side: int) -> str:
    return colours().bad if side else colours().accent
