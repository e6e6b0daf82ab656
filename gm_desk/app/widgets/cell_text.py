"""Text in a table's cell that wraps, so that none of it is cut short."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_BROKEN = Qt.TextFlag.TextWrapAnywhere | Qt.AlignmentFlag.AlignVCenter


def wrapped_height(metrics: QFontMetrics, width: int, text: str) -> int:
    return _text_box(metrics, width, text)[1]


def draw_wrapped(painter: QPainter, area: QRect, text: str) -> None:
    painter.drawText(area, _text_box(painter.fontMetrics(), area.width(), text)[0], text)


def _text_box(metrics: QFontMetrics, width: int, text: str) -> tuple[int, int]:
    """The flags and the height for a text. Only a word that is wider than its column is broken."""
    if metrics.horizontalAdvance(text) <= width:
        return int(Qt.AlignmentFlag.AlignVCenter), metrics.height()
    room = QRect(0, 0, width, 0)
    flags = int(_WRAPPED if metrics.boundingRect(room, int(_WRAPPED), text).width() <= width else _BROKEN)
    return flags, metrics.boundingRect(room, flags, text).height()
