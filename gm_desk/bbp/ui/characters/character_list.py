"""The rows of the list of characters: a face, a name and the player's nick."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gm_desk.app.theme import colours
from gm_desk.app.widgets.labels import tip_text
from gm_desk.app.widgets.rows_model import DataRole, Index, RowsModel
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.ui.faces import face_of
from gm_desk.core.campaign.entities import Reader

_Align = Qt.AlignmentFlag


class CharacterRows(RowsModel[str | int]):
    def __init__(self, campaign: Reader) -> None:
        super().__init__()
        self.campaign = campaign

    def character(self, index: Index) -> Character | None:
        row = self.row_at(index)
        return self.campaign.maybe(Character, row) if isinstance(row, int) else None

    def data(self, index: Index, role: int = DataRole.DisplayRole) -> object:
        if role not in (DataRole.DisplayRole, DataRole.ToolTipRole):
            return None
        character = self.character(index)
        if role == DataRole.DisplayRole:
            return character.name if character else self.rows[index.row()]
        return tip_text(f"{character.name}\n{character.player}".strip()) if character else None


class CharacterPainter(QStyledItemDelegate):
    def __init__(self, rows: CharacterRows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + 16)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area, shades = QRectF(option.rect), colours()
        painter.save()
        painter.setPen(QColor(shades.muted))
        if character := self._rows.character(index):
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(area, QColor(shades.soft))
            face, line = face_of(self._rows.campaign, character), option.rect.adjusted(4, 0, -6, 0)
            area = QRectF(face.draw_before(painter, line, line.height() - 8, faded=character.archived))
            metrics, cut = option.fontMetrics, Qt.TextElideMode.ElideRight
            name = metrics.elidedText(character.name, cut, int(area.width()))
            if (room := int(area.width()) - metrics.horizontalAdvance(name) - 12) > 40:
                nick = metrics.elidedText(character.player, cut, room)
                painter.drawText(area, _Align.AlignVCenter | _Align.AlignRight, nick)
            painter.setPen(QColor(shades.muted if character.archived else shades.text))
            painter.drawText(area, _Align.AlignVCenter, name)
        else:
            painter.drawText(area.adjusted(4, 0, 0, -4), _Align.AlignBottom, str(index.data()))
        painter.restore()
