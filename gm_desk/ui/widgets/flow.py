"""A row that wraps."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget


class Flow(QWidget):
    """Lays its widgets out like words. None is left out."""

    def __init__(self, *widgets: QWidget | None, spacing: int = 6) -> None:
        super().__init__()
        self._widgets = [widget for widget in widgets if widget is not None]
        self._spacing = spacing
        for widget in self._widgets:
            widget.setParent(self)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return sum(_height(line) + self._spacing for line in self._lines(width)) - self._spacing

    def sizeHint(self) -> QSize:
        width = sum(_size(widget).width() + self._spacing for widget in self._widgets)
        return QSize(width, _height(self._widgets))

    def minimumSizeHint(self) -> QSize:
        widest = max((_size(widget).width() for widget in self._widgets), default=0)
        return QSize(min(widest, 160), _height(self._widgets))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        top = 0
        for line in self._lines(self.width()):
            left, height = 0, _height(line)
            for widget in line:
                size = _size(widget)
                width = min(size.width(), self.width())
                widget.setGeometry(left, top + (height - size.height()) // 2, width, size.height())
                left += width + self._spacing
            top += height + self._spacing

    def _lines(self, width: int) -> list[list[QWidget]]:
        lines: list[list[QWidget]] = [[]]
        used = 0
        for widget in self._widgets:
            needed = _size(widget).width()
            if used and used + needed > width:
                lines.append([])
                used = 0
            lines[-1].append(widget)
            used += needed + self._spacing
        return lines


def _size(widget: QWidget) -> QSize:
    return widget.sizeHint().expandedTo(widget.minimumSize()).boundedTo(widget.maximumSize())


def _height(widgets: list[QWidget]) -> int:
    return max((_size(widget).height() for widget in widgets), default=0)
