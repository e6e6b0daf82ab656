"""A page with a list on the left, under headings, and the chosen entry on the right."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from gm_desk.app.commands import Command
from gm_desk.app.page import Page
from gm_desk.app.session import Session
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.labels import UNDER_TITLE, page_title
from gm_desk.app.widgets.layout import Item, boxed, column, row
from gm_desk.app.widgets.region import Region
from gm_desk.app.widgets.rows_model import RowsModel, set_up_list


class ListPage(Page):
    """A row is a heading or an entity's id, so only the visible entities are read."""

    def __init__(
        self, session: Session, rows: RowsModel[str | int], *, name: str, search: str, new: str, hint: str
    ) -> None:
        """`name`, `search` and `new` name the list and its two fields. `hint` stands in the second field."""
        super().__init__(session)
        self._id: int | None = None
        self._rows = rows
        self._list = QListView()
        set_up_list(self._list, rows, name)
        self._list.selectionModel().currentChanged.connect(self._show_current)
        self._search = line_field(search, on_edit=lambda _: self.refresh())
        self._search.setClearButtonEnabled(True)
        self._search.returnPressed.connect(self._list.setFocus)
        self._new = line_field(new, hint=hint)
        self._nothing = Region()
        self._nothing.setContentsMargins(0, UNDER_TITLE, 0, 0)

    def lay_out(self, title: str, width: int, entry: QWidget, *below: Item) -> None:
        """`entry` shows the chosen entity, and `below` stands under the field for a new one."""
        side = boxed(column(page_title(title), self._search, (self._list, 1), self._new, *below))
        side.setFixedWidth(width)
        self._entry = entry
        self.setLayout(row(side, (entry, 1), (self._nothing, 1), spacing=16, margin=16))

    def groups(self, search: str) -> Iterator[tuple[str, list[int]]]:
        """The title and the ids of each group that the search leaves."""
        raise NotImplementedError

    def show_entry(self, entity_id: int) -> None:
        raise NotImplementedError

    def empty_state(self, searching: bool) -> QWidget:
        raise NotImplementedError

    def refresh(self) -> None:
        """Keeps the chosen entry if it is still listed, and otherwise chooses the first."""
        search = self._search.text()
        rows: list[str | int] = []
        for title, ids in self.groups(search):
            rows += [title, *ids] if ids else []
        with QSignalBlocker(self._list.selectionModel()):
            if rows != self._rows.rows:
                self._rows.set_rows(rows)
            self._list.setCurrentIndex(self._rows.index(rows.index(self._id) if self._id in rows else 1, 0))
        self._list.scrollTo(self._list.currentIndex())
        self._list.viewport().update()
        self.setFocusProxy(self._list if rows else self._search if search else self._new)
        self._show_current()

    def reveal(self, entity_id: int) -> None:
        self._search.clear()
        self._id = entity_id
        self.refresh_if_shown()

    def commands(self) -> Iterator[Command]:
        yield Command(self._new.accessibleName(), partial(focus_and_select, self._new), "Ctrl+Shift+N")
        find = partial(focus_and_select, self._search)
        yield Command(self._search.accessibleName(), find, QKeySequence.StandardKey.Find)

    def _show_current(self) -> None:
        chosen = self._rows.row_at(self._list.currentIndex())
        self._id = chosen if isinstance(chosen, int) else None
        self._entry.setVisible(self._id is not None)
        self._nothing.setVisible(self._id is None)
        if self._id is None:
            self._nothing.fill(self.empty_state(bool(self._search.text())))
        else:
            self.show_entry(self._id)


def focus_and_select(field: QLineEdit) -> None:
    field.setFocus()
    field.selectAll()
