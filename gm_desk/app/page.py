"""The base classes of pages and side panels."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.commands import Command
from gm_desk.app.session import Session

if TYPE_CHECKING:
    from gm_desk.core.forum.pages.page_reader import Paste


class Panel(QWidget):
    """Refreshes when the campaign changes, or, if it is hidden then, when it is next shown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.campaign = session.campaign
        self._stale = True
        session.changed.connect(self.follow_change)

    def refresh(self) -> None:
        """Shows the campaign as it is. An entity that it showed before may be gone, after an undo."""
        raise NotImplementedError

    def commands(self) -> Iterable[Command]:
        """What the palette and the shortcuts offer while it is on show."""
        return ()

    def follow_change(self, changed: frozenset[int]) -> None:
        self.refresh_if_shown()

    def refresh_if_shown(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()


class Page(Panel):
    with_post: ClassVar[bool] = False
    """Whether the GM's post stands beside it."""
    least_width: ClassVar[int] = 600
    """What a widened post must leave to it."""

    def read_paste(self, paste: "Paste") -> None:
        """Takes a forum page, if this is a game's `paste_page`."""

    def reveal(self, entity_id: int) -> None:
        """Brings an entity into view, for `Session.go`."""
