"""Buttons, chips that switch, and menus."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QSizePolicy

from gm_desk.app.commands import Command, literal
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import tip_text, with_tip

ButtonRole: TypeAlias = Literal["", "primary", "quiet", "chip", "private", "page"]
K = TypeVar("K")


class Button(QPushButton):
    def focusInEvent(self, event: QFocusEvent) -> None:
        # The focus ring shows only after keyboard navigation, not after a click.
        by_keys = Qt.WidgetAttribute.WA_KeyboardFocusChange
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            self.window().setAttribute(by_keys, False)
        if bool(self.property("ring")) != self.window().testAttribute(by_keys):
            self.setProperty("ring", self.window().testAttribute(by_keys))
            self.style().polish(self)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Outside a dialog Qt lets only the space bar press a button. On a switch, Enter is left for the page.
        plain = event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)
        if event.key() in ENTER_KEYS and plain and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str,
    on_click: Callable[[], object] | None,
    role: ButtonRole = "",
    *,
    tip: str = "",
    why_not: str = "",
    name: str = "",
) -> Button:
    """`why_not` disables it and says why. `name` is for screen readers, if the text is a symbol."""
    made = with_tip(Button(literal(text)), why_not or tip or name)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.setAccessibleName(name)
    made.setEnabled(not why_not)
    made.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    made.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def single_click(made: QPushButton) -> QPushButton:
    """Makes it ignore the second click of a double click, which was aimed at what stood there before."""
    made.installEventFilter(_NoDoubleClick(made))
    return made


class _NoDoubleClick(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def command_button(command: Command, role: ButtonRole = "") -> Button:
    return button(command.title, command.run, role, tip=command.keys_text, why_not=command.why_not)


def switch(
    text: str, on: bool, on_change: Callable[[bool], object], role: ButtonRole = "chip", *, why_not: str = ""
) -> Button:
    made = button(text, None, role, why_not=why_not)
    made.setCheckable(True)
    made.setChecked(on)
    made.clicked.connect(lambda: on_change(made.isChecked()))
    return made


def segments(
    options: Mapping[K, str], chosen: K | None, on_choose: Callable[[K], object], role: ButtonRole = ""
) -> Flow:
    """A row of switches, of which one is on."""

    def choose(key: K) -> None:
        for other, each in buttons.items():
            each.setChecked(other == key)
        on_choose(key)

    def segment(key: K) -> Button:
        return switch(options[key], key == chosen, lambda _: choose(key), role)

    buttons = {key: segment(key) for key in options}
    return Flow(*buttons.values(), spacing=4)


def check_box(text: str, on: bool, on_change: Callable[[bool], object] | None = None) -> QCheckBox:
    made = QCheckBox(literal(text))
    made.setChecked(on)
    if on_change:
        made.clicked.connect(lambda: on_change(made.isChecked()))
    return made


def menu_button(
    text: str, commands: Callable[[], Iterable[Command | None]], role: ButtonRole = "", *, name: str = ""
) -> Button:
    made = button(text, None, role, name=name)
    made.setProperty("menu", True)
    add_menu(made, commands)
    return made


def add_menu(made: QPushButton, commands: Callable[[], Iterable[Command | None]]) -> None:
    """The menu is filled as it opens."""
    menu = QMenu(made)
    menu.aboutToShow.connect(lambda: fill_menu(menu, commands()))
    made.setMenu(menu)


def fill_menu(menu: QMenu, commands: Iterable[Command | None]) -> None:
    """None draws a separator."""
    menu.clear()
    menu.setToolTipsVisible(True)
    for command in commands:
        if command is None:
            menu.addSeparator()
            continue
        action = command.action(menu)
        action.setToolTip(tip_text(command.why_not))
        menu.addAction(action)
