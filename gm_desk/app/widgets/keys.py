"""Groups of keys that several widgets treat alike."""

from PySide6.QtCore import Qt

ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter
MOVING_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown
