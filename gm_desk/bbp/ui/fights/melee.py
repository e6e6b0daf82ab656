"""A fight of more than two: the table, the card of whoever is selected, and the keys that play a round."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from gm_desk.app.language import tr
from gm_desk.app.session import Session
from gm_desk.app.widgets.buttons import segments
from gm_desk.app.widgets.fields import choice
from gm_desk.app.widgets.keys import ENTER_KEYS
from gm_desk.app.widgets.labels import label
from gm_desk.app.widgets.layout import STRETCH, Item, card, column, row
from gm_desk.app.widgets.region import Region
from gm_desk.bbp.actions.fights.moves import change_moves
from gm_desk.bbp.model.fights import Fight, group_names
from gm_desk.bbp.model.readiness import Readiness
from gm_desk.bbp.model.rounds import open_round
from gm_desk.bbp.rules.maneuvers import MANEUVERS
from gm_desk.bbp.ui.fights.commands import next_step, npc_command
from gm_desk.bbp.ui.fights.melee_rows import melee_rows
from gm_desk.bbp.ui.fights.melee_table import MeleeTable
from gm_desk.bbp.ui.moves.card import fighter_out, move_card
from gm_desk.bbp.ui.moves.plans import plan_line

_MANEUVER_KEYS = {Qt.Key.Key_1.value + place: each for place, each in enumerate(MANEUVERS)}
_TARGET_KEYS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}


class Melee(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._fight: Fight | None = None
        self._fighters: Sequence[Readiness] = ()
        self._chosen: list[int] = []
        self.table, self._card = MeleeTable(), Region()
        self.table.picked.connect(self._choose)
        self.setLayout(column(self.table, self._card))

    def show_for(self, fight: Fight, fighters: Sequence[Readiness]) -> None:
        """A new round begins at the first fighter who has no maneuver."""
        same = self._fight and (self._fight.id, self._fight.played) == (fight.id, fight.played)
        self._fight, self._fighters = fight, fighters
        kept = [each for each in self._chosen if same and fight.seat_of(each)]
        self._chosen = kept or self._undecided()[:1] or [(fight.standing or fight.seats)[0].who.id]
        self.table.refresh(melee_rows(self._session.campaign, fight, fighters), self._chosen)
        self._choose(self._chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, fight = event.key(), self._fight
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if not (fight and self._fighters and self.table.hasFocus()) or held:
            event.ignore()
        elif key in ENTER_KEYS:
            self._roll_npcs(fight)
        elif key in _MANEUVER_KEYS and self._selected():
            self._declare(fight, _MANEUVER_KEYS[key])
        elif key in _TARGET_KEYS and self._selected():
            self._next_target(fight, _TARGET_KEYS[key])
        else:
            event.ignore()

    def _selected(self) -> list[Readiness]:
        return [each for each in self._fighters if each.plan.who.id in self._chosen]

    def _undecided(self) -> list[int]:
        by_side = sorted(self._fighters, key=lambda each: each.seat.side)
        return [each.plan.who.id for each in by_side if each.plan.maneuver is None]

    def _change(self, fight: Fight, **changes: object) -> None:
        ids = [each.plan.who.id for each in self._selected()]
        self._session.run_or_refresh(change_moves, fight.id, ids, **changes)

    def _declare(self, fight: Fight, maneuver: str) -> None:
        """Moves on to the next who is undecided, unless this was a change of mind."""
        waiting, ids = self._undecided(), [each.plan.who.id for each in self._selected()]
        if set(ids) & set(waiting) and (others := [each for each in waiting if each not in ids]):
            self._chosen = others[:1]
        if not self._session.run(change_moves, fight.id, ids, maneuver=maneuver):
            self._chosen = ids

    def _next_target(self, fight: Fight, step: int) -> None:
        plan = self._selected()[0].plan
        if foes := self._foes(fight):
            is_aimed = plan.target in foes and plan.aim != "asked"
            place = foes.index(plan.target or 0) + step if is_aimed else min(step, 0)
            self._change(fight, target=foes[place % len(foes)])

    def _roll_npcs(self, fight: Fight) -> None:
        """Never rolls for a player, who may be about to roll on the forum."""
        if command := npc_command(self._session, fight, self._fighters):
            command.run()
        elif all(each.need == "nothing" for each in self._fighters):
            next_step(self._session, fight, self._fighters).run()

    def _foes(self, fight: Fight) -> list[int]:
        sides = {each.seat.side for each in self._selected()}
        return [seat.who.id for seat in fight.standing if seat.side not in sides]

    def _choose(self, chosen: list[int]) -> None:
        self._chosen = chosen
        if self._fight:
            self._card.fill(*self._cards(self._fight))

    def _cards(self, fight: Fight) -> Iterator[Item]:
        session, selected = self._session, self._selected()
        if selected[1:]:
            yield self._group_card(fight, selected)
        elif selected:
            yield move_card(session, open_round(session.campaign, fight.id), selected[0], wide=True)
        elif self._chosen and (seat := fight.seat(self._chosen[0])).out:
            yield row(fighter_out(session, fight, seat), STRETCH)

    def _group_card(self, fight: Fight, group: Sequence[Readiness]) -> QWidget:
        campaign = self._session.campaign
        maneuvers, targets = {it.plan.maneuver for it in group}, {it.plan.target for it in group}
        names = group_names(campaign, [each.plan.who for each in group])
        foes = {each: fight.seat(each).who.now(campaign).name for each in self._foes(fight)}
        aimed = targets.pop() if len(targets) == 1 else None
        target = (
            choice(tr("duel-target"), foes, aimed, lambda it: self._change(fight, target=it))
            if foes
            else None
        )
        choices = {each: tr(f"bbp-maneuver-{each}") for each in MANEUVERS}
        common = maneuvers.pop() if len(maneuvers) == 1 else None
        return card(
            label(", ".join(names), "heading", wrap=True),
            row((segments(choices, common, lambda it: self._change(fight, maneuver=it)), 1), target),
            plan_line(self._session, fight, [each.seat for each in group]),
            margin=8,
        )
