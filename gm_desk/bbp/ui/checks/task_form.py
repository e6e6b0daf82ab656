"""The form for an ordinary check, on the check page and under the turn board."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button, menu_button
from gm_desk.app.widgets.flow import Flow
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import chip, elided, label, note, shortened, with_tip
from gm_desk.app.widgets.layout import STRETCH, Item, card, row
from gm_desk.app.widgets.portrait import LARGE
from gm_desk.bbp.actions.checks.assign import change_task, record_faces
from gm_desk.bbp.actions.pastes.held_rolls import set_check_for_held_roll
from gm_desk.bbp.actions.stakes.kept_checks import forget_check, keep_check, kept_checks
from gm_desk.bbp.model.characters import Character
from gm_desk.bbp.model.checks import Check, Task
from gm_desk.bbp.model.turns import HeldRoll
from gm_desk.bbp.rules.dice import notation
from gm_desk.bbp.rules.sheets import Sheet
from gm_desk.bbp.ui.checks.chances import chances_card
from gm_desk.bbp.ui.checks.form import CheckForm
from gm_desk.bbp.ui.dice_view import FacesEntry
from gm_desk.bbp.ui.faces import portrait
from gm_desk.bbp.ui.pool_fields import USUAL_DIFFICULTY, pool_chips
from gm_desk.core.text.messages import DeskError

_LONGEST_NAME = 48


class TaskForm(CheckForm):
    """Enter does `main`. Outside a text field, a digit sets the difficulty."""

    def __init__(self, session: Session, main: Literal["roll", "assign"] = "roll", spacing: int = 12) -> None:
        super().__init__(session, spacing)
        self._main = main
        self._replacing: int | None = None
        self._held: HeldRoll | None = None

    def show_for(self, character_ids: Sequence[int], held: HeldRoll | None = None) -> None:
        """With `held`, the check is for that roll, and takes no other faces."""
        self._held = held
        if list(character_ids) != self.character_ids:
            self.editor.will, self._replacing = 0, None
        super().show_for(character_ids)

    def set_task(self, task: Task, will: int = 0, replacing: int | None = None) -> None:
        """Takes effect at the next refresh. With `replacing`, assigning changes that waiting check."""
        self.editor.task = task.but(difficulty=task.difficulty or USUAL_DIFFICULTY)
        self.editor.will, self._replacing = will, replacing

    def reset(self) -> None:
        """Only the stats and the difficulty stay for the next check."""
        self.set_task(Task(stats=self.editor.task.stats, difficulty=self.editor.task.difficulty))

    def state(self) -> object:
        return self._replacing, self._held

    def takes(self, event: QKeyEvent) -> bool:
        plain = event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)
        return plain and (event.key() in ENTER_KEYS or Qt.Key.Key_1 <= event.key() <= Qt.Key.Key_9)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.takes(event):
            event.ignore()
        elif event.key() in ENTER_KEYS:
            (self.roll if self._rolls_on_enter else self.assign)()
        else:
            self.editor.set_difficulty(event.key() - Qt.Key.Key_0)

    @property
    def _rolls_on_enter(self) -> bool:
        return self._main == "roll" and len(self.character_ids) == 1 and self._replacing is None

    @property
    def _takes_faces(self) -> bool:
        return len(self.character_ids) <= 1 and self._replacing is None and self._held is None

    def parts(self) -> Iterator[Item]:
        editor = self.editor
        sheet = self.only_sheet()
        characters = [self.campaign.get(Character, each) for each in self.character_ids]
        stats = editor.stats(sheet)
        checks, problem = self.preview(editor, self.character_ids)
        title = tr("throw-nobody") if not characters else ", ".join(each.name for each in characters)
        pool = label(notation(checks[0].deciding[0].throw.roll.dice), "heading") if sheet and checks else None
        left = card(
            row(
                portrait(self.campaign, characters[0].id, LARGE) if sheet else None,
                (label(title, "heading", wrap=True) if characters[1:] else elided(title, "heading"), 1),
                pool,
            ),
            self.purpose_row(),
            stats,
            editor.dice(sheet),
            Flow(*self.buttons(tr(problem.message) if problem else "")),
            *self.pool_parts(checks, problem),
            STRETCH,
        )
        right = chances_card(editor, checks, editor.stakes(), editor.danger(), editor.audience())
        yield row((left, 6), (right, 5), spacing=12)

    def only_sheet(self) -> Sheet | None:
        """None for several characters. It also lets go of those who no longer exist."""
        characters = [found for each in self.character_ids if (found := self.campaign.maybe(Character, each))]
        self.character_ids = [character.id for character in characters]
        return characters[0].sheet if len(characters) == 1 else None

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        for kept in kept_checks(self.campaign):
            yield Command(tr("stake-use-kept", name=kept.task.purpose), partial(self._use_kept, kept.task))

    def purpose_row(self) -> Item:
        kept = menu_button(tr("stake-kept"), self._kept_commands, "quiet")
        return row((self.editor.text_field("purpose"), 1), with_tip(kept, tr("stake-kept-tip")), spacing=0)

    def _kept_commands(self) -> Iterator[Command | None]:
        task, kept = self.editor.task, kept_checks(self.campaign)
        for each in kept:
            yield Command(shortened(each.task.purpose, _LONGEST_NAME), partial(self._use_kept, each.task))
        yield None
        why_not = "" if task.purpose else tr("stake-keep-unnamed")
        yield Command(tr("stake-keep"), partial(self.session.run, keep_check, task), why_not=why_not)
        for each in (it for it in kept if it.task.purpose == task.purpose):
            yield Command(tr("stake-forget"), partial(self.session.run, forget_check, each.id))

    def _use_kept(self, task: Task) -> None:
        self.set_task(task, self.editor.will, self._replacing)
        self.refresh()
        self.focus_first()

    def pool_parts(
        self, checks: Sequence[Check], problem: DeskError | None, *, faces: bool = True
    ) -> Iterator[Item]:
        if problem:
            unfinished = problem.message.id in ("check-nobody", "check-no-stat")
            yield note(tr(problem.message)) if unfinished else label(tr(problem.message), "error", wrap=True)
        elif len(checks) > 1:
            yield Flow(*(chip(f"{it.who.name} {notation(it.deciding[0].throw.roll.dice)}") for it in checks))
        else:
            check = checks[0]
            if self._held:
                yield _held_note(self._held, check)
            if check.attempt:
                yield note(tr("throw-is-attempt", skill=check.attempt.name), "warn")
            yield from (pool_chips(stage.throw.pool) for stage in check.deciding)
            if len(check.stages) > 1 and check.stages[0].danger:
                yield note(tr("throw-courage-first"), "warn")
            if faces and self._takes_faces and check.stages[0].throw.roll.owed:
                yield FacesEntry(self.session, check.stages[0].throw.roll, self._record)

    def buttons(self, why_not: str) -> list[QWidget]:
        rolls = self._rolls_on_enter
        text = tr("throw-assign" if self._replacing is None else "throw-reassign")
        if self._held:
            text = tr("throw-count-held")
        buttons: list[QWidget] = [button(text, self.assign, "" if rolls else "primary", why_not=why_not)]
        if self._takes_faces:
            roll = button(tr("throw-roll"), self.roll, "primary" if rolls else "", why_not=why_not)
            buttons.insert(not rolls, roll)
        return buttons

    def assign(self) -> None:
        task, will = self.editor.task, self.editor.will
        if self._held:
            self.finish(self.session.run(set_check_for_held_roll, self._held.id, task, will))
        elif self._replacing is None:
            super().assign()
        else:
            self.finish(self.session.run(change_task, self._replacing, task, will))

    def _record(self, faces: tuple[int, ...]) -> None:
        task, will = self.editor.task, self.editor.will
        self.finish(self.session.run_or_raise(record_faces, self.character_ids[0], task, will, faces))


def _held_note(held: HeldRoll, check: Check) -> QWidget:
    rolled, pool = held.roll.dice, check.stages[0].throw.roll.dice
    if rolled == pool:
        return note(tr("throw-held-fits", dice=notation(rolled), hits=held.roll.hits))
    return note(tr("throw-held-differs", rolled=rolled, pool=pool), "warn")
