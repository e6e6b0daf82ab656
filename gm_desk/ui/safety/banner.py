"""A strip above the page that says what went wrong and offers ways out. Unlike a dialog it blocks nothing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QSizePolicy

from gm_desk.ui.commands import Command
from gm_desk.ui.language import tr
from gm_desk.ui.widgets.buttons import button
from gm_desk.ui.widgets.labels import label
from gm_desk.ui.widgets.layout import STRETCH, card, row
from gm_desk.ui.widgets.region import Region


class Banner(Region):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._ways_out: tuple[Command, ...] = ()
        self._until_stored = False
        self._covered = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.hide()

    def tell(self, text: str, *ways_out: Command, until_stored: bool = False) -> None:
        """With `until_stored`, it goes away by itself when a write succeeds."""
        self._ways_out = ways_out
        # Showing it repaints the page, which may be just what fails.
        if text == self.text:
            return
        self.text, self._until_stored = text, until_stored
        words = label(text, wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = [
            button(it.title, partial(self._take, place), "" if place else "primary")
            for place, it in enumerate(ways_out)
        ]
        strip = card(words, row(*buttons, STRETCH, button(tr("fault-hide"), self.clear)))
        strip.setProperty("role", "banner")
        self.fill(strip)
        self.setVisible(not self._covered)
        QAccessible.updateAccessibility(QAccessibleEvent(words, QAccessible.Event.Alert))

    def clear(self) -> None:
        self.text = ""
        self.hide()

    def stored(self) -> None:
        if self._until_stored:
            self.clear()

    def cover(self, covered: bool) -> None:
        """While a player has the window, its buttons must not lead to the GM's pages."""
        self._covered = covered
        self.setVisible(bool(self.text) and not covered)

    def _take(self, place: int) -> None:
        self._ways_out[place].run()
