"""The form for a check as the turn board has it: one narrow column, with its buttons always in view."""

from collections.abc import Iterator

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.cached_region import CachedRegion
from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.labels import elided, label
from gm_desk.app.widgets.layout import STRETCH, Item, card, row, rule, scrolled
from gm_desk.bbp.rules.dice import notation
from gm_desk.bbp.ui.checks.chances import chance_details, chance_of, percent
from gm_desk.bbp.ui.checks.task_form import TaskForm
from gm_desk.bbp.ui.pool_fields import difficulty_field


class BoardForm(TaskForm):
    """Show its `panel`. What grows and shrinks with the pool comes last, so the controls stay in place."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "assign", spacing=6)
        self.offers_faces = True
        """False while a card beside the form takes faces, or the two fields would be confused."""
        self._footer = _Footer(session, self)
        self._scroll = scrolled(self)
        self.panel: QWidget = card((self._scroll, 1), rule(), self._footer, margin=8)
        self.panel.setFocusProxy(self)

    def state(self) -> object:
        return super().state(), self.offers_faces

    def refresh(self) -> None:
        super().refresh()
        self._footer.refill((tuple(self.character_ids), self.editor.state, self.state()), self._footer_parts)

    def to_top(self) -> None:
        self._scroll.verticalScrollBar().setValue(0)

    def parts(self) -> Iterator[Item]:
        editor, sheet = self.editor, self.only_sheet()
        skills = editor.skills(sheet)
        checks, problem = self.preview(editor, self.character_ids)
        yield from (self.purpose_row(), editor.stats(sheet, skills=False), skills, editor.dice(sheet))
        yield editor.stakes("success", "failure")
        yield Flow(editor.danger(), editor.audience(), spacing=4)
        yield editor.stakes("courage", "botch")
        yield from self.pool_parts(checks, problem, faces=self.offers_faces)
        yield from chance_details(editor, checks)
        yield STRETCH

    def _footer_parts(self) -> Iterator[Item]:
        checks, problem = self.preview(self.editor, self.character_ids)
        name = tr("throw-difficulty")
        field = difficulty_field(name, self.editor.difficulty, self.editor.set_difficulty)
        figures: list[Item] = [STRETCH]
        if len(checks) == 1:
            figures += [
                label(notation(checks[0].deciding[0].throw.roll.dice), "heading"),
                label(percent(chance_of(self.campaign, checks[0])), "heading", "good"),
            ]
        elif problem and problem.message.id != "check-no-stat":
            figures = [(elided(tr(problem.message), "muted", "bad"), 1)]
        yield row(label(name, "strong"), field, *figures)
        yield row(*self.buttons(tr(problem.message) if problem else ""), STRETCH)


class _Footer(CachedRegion):
    """It stands outside the form, but Enter in it is the form's."""

    def __init__(self, session: Session, form: TaskForm) -> None:
        super().__init__(session, spacing=6)
        self._form = form

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._form.keyPressEvent(event)
