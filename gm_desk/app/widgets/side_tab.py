"""In a narrow window a page and its side panel take turns, and a tab at the edge leads to the other."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton, QWidget

from gm_desk.app.commands import Command
from gm_desk.app.language import window_translator
from gm_desk.app.theme import colours
from gm_desk.app.widgets.buttons import Button

SIDE_BY_SIDE_FROM = 1184
"""The least width of the window that leaves a page the room it was made for, with a panel beside it."""


class SideTab(Button):
    """It shows and hides the page, the side panel and itself."""

    def __init__(self, page: QWidget, side: QWidget) -> None:
        super().__init__()
        self._page, self._side, self._titles = page, side, ("", "")
        self._has_side, self.is_narrow, self._side_in_front = True, False, False
        self.setProperty("role", "tab")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.clicked.connect(lambda: self.turn_to(side=not self._side_in_front))
        self.hide()

    def set_titles(self, page: str, side: str) -> None:
        self._titles = page, side
        self.setText(page if self._side_in_front else side)

    def set_narrow(self, narrow: bool) -> None:
        if narrow != self.is_narrow:
            focus = self.window().focusWidget()
            self.is_narrow, self._side_in_front = narrow, bool(focus and self._side.isAncestorOf(focus))
            self._arrange()

    def show_page(self, *, with_side: bool) -> None:
        self._side_in_front = False
        self.offer_side(with_side)

    def offer_side(self, offered: bool) -> None:
        self._has_side = offered
        self._arrange()

    def turn_to(self, *, side: bool) -> None:
        if self._takes_turns and side != self._side_in_front:
            self._side_in_front = side
            self._arrange()
            (self._side if side else self._page).setFocus()

    def revealing(self, commands: Iterable[Command], *, side: bool) -> Iterator[Command]:
        """Commands of the side panel or of the page, which first bring it into view."""

        def reveal_and(run: Callable[[], object]) -> None:
            self.turn_to(side=side)
            run()

        return (it._replace(run=partial(reveal_and, it.run)) if self._takes_turns else it for it in commands)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() + 12, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            painter.setPen(colours().accent)
            area, text = self.rect(), self.text()
            if window_translator().language == "ja":
                # Japanese is written downwards with its letters upright.
                text = "\n".join(re.findall(r"[!-~]{1,2}|\S", text.replace("ー", "｜")))
            else:
                painter.translate(self.width(), 0)
                painter.rotate(90)
                area = area.transposed()
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    @property
    def _takes_turns(self) -> bool:
        return self.is_narrow and self._has_side

    def _arrange(self) -> None:
        in_front = self._takes_turns and self._side_in_front
        self._side.setVisible(in_front if self._takes_turns else self._has_side)
        self._page.setHidden(in_front)
        self.set_titles(*self._titles)
        self.setVisible(self._takes_turns)
