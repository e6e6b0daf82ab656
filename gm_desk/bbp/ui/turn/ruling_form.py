"""The lower half of the turn page, where the GM reads on the left and rules on the right."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.cached_region import CachedRegion, CardList
from gm_desk.app.commands import Command
from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import button, command_button, menu_button
from gm_desk.app.widgets.labels import elided, note
from gm_desk.app.widgets.layout import GAP, STRETCH, Item, boxed, column, put_in_order, row, scrolled
from gm_desk.app.widgets.portrait import LARGE, Portrait
from gm_desk.app.widgets.region import fix_tab_order
from gm_desk.app.widgets.side_tab import SideTab
from gm_desk.bbp.actions.turns.board import BoardLine
from gm_desk.bbp.actions.turns.rows import settle
from gm_desk.bbp.model.checks import Check, Task
from gm_desk.bbp.model.turns import HeldRoll
from gm_desk.bbp.rules.sheets import Stats
from gm_desk.bbp.ui.faces import face_of
from gm_desk.bbp.ui.turn import detail
from gm_desk.bbp.ui.turn.board_form import BoardForm
from gm_desk.bbp.ui.turn.offers import skips_offer
from gm_desk.bbp.ui.turn.rolls import held_roll_card, held_rolls_heading
from gm_desk.bbp.ui.turn.row_commands import row_commands

_POSTS_AT_FIRST, _ROLLS_AT_FIRST, _MORE_ROLLS = 4, 3, 5
_FORM_WIDTH, _SIDE_BY_SIDE_FROM = 404, 700


class RulingForm(QWidget):
    ruled = Signal()
    """The GM has ruled on these rows, so the page can move to the next."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lines: Sequence[BoardLine] = ()
        self._form_requested = False
        self._held_id: int | None = None
        self._all_posts, self._rolls_shown = False, _ROLLS_AT_FIRST
        self._form = BoardForm(session)
        self._form.panel.setFixedWidth(_FORM_WIDTH)
        self._form.done.connect(self._assigned)
        self._heading, self._above, self._pending = (CachedRegion(session, spacing=6) for _ in range(3))
        self._results = CardList(session)
        self._column = column(self._above, self._pending, self._results, STRETCH)
        self._reading = scrolled(boxed(self._column))
        posts = boxed(column(self._heading, (self._reading, 1), spacing=6))
        self._tab = SideTab(posts, self._form.panel)
        self._tab.set_titles(tr("turn-column-declaration"), tr("page-check"))
        self.setLayout(row((posts, 1), self._form.panel, self._tab))

    def show_for(self, lines: Sequence[BoardLine]) -> None:
        if [line.character.id for line in lines] != self._ids:
            self._all_posts, self._rolls_shown = False, _ROLLS_AT_FIRST
            self._reset()
            self._reading.verticalScrollBar().setValue(0)
            self._tab.show_page(with_side=self._turn_is_open)
        self._lines = lines
        self.refresh()

    def commands(self) -> Iterator[Command]:
        if self._turn_is_open:
            yield from (self._no_roll(), self._new_check())
            yield from filter(None, row_commands(self._session, self._lines))
            yield from self._tab.revealing(self._form.commands(), side=True)

    def take_key(self, event: QKeyEvent) -> None:
        """Passes digits and Enter to the form while the table has the focus. A folded form only opens."""
        if not self._turn_is_open or not self._form.takes(event):
            event.ignore()
        elif self._form.isVisible():
            self._form.keyPressEvent(event)
        else:
            self._tab.turn_to(side=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Beside a wide post, the player's words and the form take turns."""
        narrow = self.width() < _SIDE_BY_SIDE_FROM
        self._form.panel.setFixedWidth(
            self.width() - self._tab.sizeHint().width() - GAP if narrow else _FORM_WIDTH
        )
        self._tab.set_narrow(narrow)

    def minimumSizeHint(self) -> QSize:
        return QSize(_FORM_WIDTH, super().minimumSizeHint().height())

    @property
    def _ids(self) -> list[int]:
        return [line.character.id for line in self._lines]

    @property
    def _only_line(self) -> BoardLine | None:
        return self._lines[0] if len(self._lines) == 1 else None

    @property
    def _turn_is_open(self) -> bool:
        return bool(self._lines) and not self._lines[0].row.ending

    @property
    def _held(self) -> HeldRoll | None:
        """The roll that the form is for: the one chosen, or else the first, if nothing is owed."""
        if not (line := self._only_line) or not line.held_rolls:
            return None
        if self._form_requested:
            return next((each for each in line.held_rolls if each.id == self._held_id), None)
        return None if line.pending else line.held_rolls[0]

    def refresh(self) -> None:
        session, line = self._session, self._only_line
        lines = [(it._replace(results=[], pending=[]), it.step) for it in self._lines]
        self._heading.refill((lines, self._held), self._heading_parts)
        self._above.refill((lines, self._all_posts, self._rolls_shown), self._posts_and_rolls)
        owed = line.pending if line else []
        if self._turn_is_open:
            self._form.offers_faces = not owed
            self._form.show_for(self._ids, self._held)
        self._tab.offer_side(self._turn_is_open)
        self._pending.refill(owed, lambda: detail.pending_cards(session, line, self._edit) if line else ())
        self._pending.setVisible(bool(owed))
        self._results.set_cards(detail.result_cards(session, line) if line else {})
        # Once the GM has ruled on a post, its results stand above it.
        ruled = line is not None and self._turn_is_open and line.step not in ("declared", "stray")
        parts: list[QWidget] = [self._pending, self._results]
        parts.insert(len(parts) if ruled else 0, self._above)
        if put_in_order(self._column, parts):
            fix_tab_order(self._reading, self._reading)

    def _heading_parts(self) -> Iterator[Item]:
        if not self._turn_is_open:
            return
        chosen = [line.character for line in self._lines]
        names = elided(", ".join(it.name for it in chosen), "strong")
        nick = "" if chosen[1:] or chosen[0].player == chosen[0].name else chosen[0].player
        undecided = any(line.step in ("declared", "silent") for line in self._lines)
        who = row(
            None if chosen[1:] else Portrait(face_of(self._session.campaign, chosen[0]), LARGE),
            (column(names, elided(nick, "muted") if nick else None, spacing=0), 1),
            spacing=6,
        )
        yield row(
            (who, 1),
            command_button(self._no_roll()) if undecided else None,
            menu_button(tr("turn-row-menu"), partial(row_commands, self._session, self._lines)),
            spacing=4,
        )
        if not (chosen[1:] or chosen[0].npc) and chosen[0].sheet.stats == Stats():
            fill = button(tr("turn-fill-sheet"), partial(self._session.go, "characters", chosen[0].id))
            yield row((note(tr("turn-blank-sheet"), "warn"), 1), fill)
        if self._held:
            yield row(command_button(self._new_check(), "quiet"), STRETCH)

    def _posts_and_rolls(self) -> Iterator[Item]:
        if self._turn_is_open and not any(line.declarations for line in self._lines):
            yield skips_offer(self._session)
        if not (line := self._only_line):
            return
        posts = [post for post in line.declarations if post.text or post.earlier]
        if not self._all_posts and (earlier := posts[:-_POSTS_AT_FIRST]):
            yield row(button(tr("paste-earlier-posts", n=len(earlier)), self._show_posts, "quiet"), STRETCH)
            posts = posts[-_POSTS_AT_FIRST:]
        yield from detail.post_cards(self._session, line._replace(declarations=posts))
        yield held_rolls_heading(self._session, line.held_rolls)
        for held in line.held_rolls[: self._rolls_shown]:
            yield held_roll_card(self._session, held, self._open_for_held_roll)
        if later := line.held_rolls[self._rolls_shown :]:
            yield row(button(tr("paste-more", n=len(later)), self._show_rolls, "quiet"), STRETCH)

    def _show_posts(self) -> None:
        self._all_posts = True
        self.refresh()

    def _show_rolls(self) -> None:
        self._rolls_shown += _MORE_ROLLS
        self.refresh()

    def _no_roll(self) -> Command:
        def run() -> None:
            if self._session.run(settle, self._ids):
                self.ruled.emit()

        return Command(tr("turn-no-roll"), run, "Ctrl+D")

    def _new_check(self) -> Command:
        return Command(tr("turn-set-check"), partial(self._open_form, Task()), "F4")

    def _open_form(
        self, task: Task, will: int = 0, replacing: int | None = None, held_id: int | None = None
    ) -> None:
        self._form_requested, self._held_id = True, held_id
        self.refresh()
        self._form.set_task(task, will, replacing)
        self._form.refresh()
        self._tab.turn_to(side=True)
        self._form.focus_first()
        self._form.to_top()

    def _edit(self, check: Check) -> None:
        from gm_desk.bbp.actions.stakes.reader import read_stake

        # A stored check's effects name its own character, and the form's may be kept for anyone.
        task = check.task
        for stake in (it for it in task.stakes if it.effects):
            task = task.with_stake(read_stake(self._session.campaign, stake.when, stake.line))
        self._open_form(task, check.deciding[0].will, check.id)

    def _open_for_held_roll(self, held: HeldRoll) -> None:
        self._open_form(Task(purpose=held.roll.comment), held_id=held.id)

    def _assigned(self, check_id: int) -> None:
        rolled = self._session.campaign.get(Check, check_id).stages[0].started
        self._reset()
        self._tab.turn_to(side=False)
        self.refresh()
        # Stay on this row if it now has a result, or still has a held roll.
        if not (rolled or any(line.held_rolls for line in self._lines)):
            self.ruled.emit()

    def _reset(self) -> None:
        self._form_requested, self._held_id = False, None
        self._form.set_task(Task())
        self._form.to_top()
