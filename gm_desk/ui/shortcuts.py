"""Finding the command for a key press, on any keyboard layout."""

from collections.abc import Iterable

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from gm_desk.ui.commands import Command

# With only a Russian layout installed, Qt reports Ctrl+Z as Ctrl+Я.
_SAME_KEY = str.maketrans("ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ", "QWERTYUIOPASDFGHJKLZXCVBNM,.")


def pressed(event: QKeyEvent) -> QKeySequence:
    key = Qt.Key.Key_Return.value if event.key() == Qt.Key.Key_Enter else event.key()
    modifiers = event.modifiers() & ~(
        Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.GroupSwitchModifier
    )
    return QKeySequence(QKeyCombination(modifiers, Qt.Key(_SAME_KEY.get(key, key))))


def command_for(event: QKeyEvent, commands: Iterable[Command]) -> Command | None:
    keys = pressed(event)
    return next((command for command in commands if keys in command.sequences), None)
