"""The GM's tables, a line for any dice, and the latest rolls."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from gm_desk.app.language import tr, window_translator
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button
from gm_desk.app.widgets.dialogs import Dialog
from gm_desk.app.widgets.document_view import document_view
from gm_desk.app.widgets.fields import line_field
from gm_desk.app.widgets.labels import elided, label, note
from gm_desk.app.widgets.layout import STRETCH, Item, boxed, card, column, row, scrolled
from gm_desk.app.widgets.region import Region
from gm_desk.bbp.actions.free_rolls import remove_table, roll_freely, roll_on_table, save_table, show_roll
from gm_desk.bbp.model.free_rolls import FreeRoll, RandomTable
from gm_desk.bbp.rules.free_dice import formula_text, read_table
from gm_desk.bbp.ui.characters.sheet_part import remove_button
from gm_desk.core.campaign.records import Record
from gm_desk.core.text.messages import DeskError

_LATEST = 12


class DiceDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, tr("free-dice"), 860, 480)
        self._session = session
        self._tables, self._rolls = Region(4), Region(4)
        formula = line_field(tr("free-formula"), hint=tr("free-formula-hint"))

        def roll(secret: bool) -> None:
            self._run(roll_freely, formula.text(), secret=secret)

        roll_button = button(tr("free-roll"), partial(roll, False), "primary")
        new = button(tr("free-new-table"), partial(self._edit, None), "quiet")
        left = column(
            row((formula, 1), roll_button, button(tr("free-secretly"), partial(roll, True), "private")),
            row(label(tr("free-tables"), "strong"), STRETCH, new),
            (scrolled(boxed(column(self._tables, STRETCH))), 1),
        )
        right = card(label(tr("free-latest"), "strong"), (scrolled(boxed(column(self._rolls, STRETCH))), 1))
        self.lay_out((row((left, 1), (right, 1), spacing=16), 1))
        roll_button.setDefault(True)
        session.changed.connect(self._refresh)
        self._refresh()
        formula.setFocus()

    def _run(self, action: Callable[..., Record], *args: object, **kwargs: object) -> None:
        self.attempt(lambda: self._session.run_or_raise(action, *args, **kwargs))

    def _edit(self, table: RandomTable | None) -> None:
        TableDialog(self, self._session, table).open()

    def _refresh(self) -> None:
        campaign = self._session.campaign
        self._tables.fill(*([*map(self._table, campaign.find(RandomTable))] or [note(tr("free-no-tables"))]))
        self._rolls.fill(*map(self._roll, reversed(campaign.find(FreeRoll, last=_LATEST))))

    def _table(self, table: RandomTable) -> Item:
        roll, name = partial(self._run, roll_on_table, table.id), table.name
        return row(
            (elided(name), 1),
            button(tr("free-roll"), roll, name=tr("free-roll-this", what=name)),
            button(
                tr("free-secretly"),
                partial(roll, secret=True),
                "private",
                name=tr("free-roll-this-secretly", what=name),
            ),
            button(
                tr("free-edit"), partial(self._edit, table), "quiet", name=tr("free-edit-table", name=name)
            ),
            remove_button(name, partial(self._run, remove_table, table.id)),
            spacing=4,
        )

    def _roll(self, roll: FreeRoll) -> Item:
        text = document_view((roll.line(window_translator()),))
        if not roll.secret:
            return text
        show = button(tr("free-show"), partial(self._run, show_roll, roll.id), "quiet")
        return card(row((text, 1), show), role="secret", margin=6)


class TableDialog(Dialog):
    """It shows the chances as the lines are typed, so the GM sees how they were read."""

    def __init__(self, parent: Dialog, session: Session, table: RandomTable | None) -> None:
        super().__init__(
            parent, tr("free-edit-table", name=table.name) if table else tr("free-new-table"), 720, 440
        )
        name = line_field(tr("free-table-name"), table.name if table else "")
        self._lines = QPlainTextEdit(table.source if table else "", tabChangesFocus=True)
        self._lines.setAccessibleName(tr("free-table-lines"))
        self._lines.setPlaceholderText(tr("free-table-lines"))
        self._lines.textChanged.connect(self._show_chances)
        self._chances = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._chances.setAccessibleName(tr("free-table-chances", dice="…"))
        self._chances.setPlaceholderText(self._chances.accessibleName())
        self.lay_out(
            name,
            note(tr("free-table-hint")),
            (row(self._lines, self._chances), 1),
            accept=tr("free-save"),
            on_accept=lambda: session.run_or_raise(
                save_table, table.id if table else None, name.text(), self._lines.toPlainText()
            ),
        )
        self._show_chances()

    def _show_chances(self) -> None:
        text = self._lines.toPlainText()
        self._chances.setPlainText("\n".join(_chances(text)) if text.strip() else "")


def _chances(source: str) -> Iterator[str]:
    try:
        table = read_table(source)
    except DeskError as error:
        yield tr(error.message)
        return
    yield tr("free-table-chances", dice=formula_text([table.term]))
    for entry, chance in zip(table.entries, table.chances(), strict=True):
        yield f"{window_translator().percent(chance)}\t{entry.text}"
