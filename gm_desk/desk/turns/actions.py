"""The GM's word on a turn and on its rows."""

from collections.abc import Sequence
from datetime import UTC, datetime

from gm_desk.desk.characters.model import Character
from gm_desk.desk.posts.blocks import publish
from gm_desk.desk.records import Record
from gm_desk.desk.turns.board import declarations_of
from gm_desk.desk.turns.model import Declaration, Row, current_turn, kept_text, row_of, store, turn_at
from gm_desk.desk.work import Work
from gm_desk.text.messages import DeskError, message

LAST_NUMBER = 99_999


def set_turn(work: Work, number: int, deadline: datetime | None, zone: str) -> Record:
    """`deadline` is by the clock of `zone`. A change to it joins the post of every scene."""
    if not 0 <= number <= LAST_NUMBER:
        raise DeskError("turn-bad-number", most=LAST_NUMBER)
    turn = current_turn(work).but(number=number, zone=zone)
    clock = turn.schedule.clock() if zone or deadline else None
    changed = store(work, turn.but(deadline=deadline and deadline.replace(tzinfo=clock).astimezone(UTC)))
    if changed.deadline != turn.deadline:
        publish(work, changed, work.ids(Character.kind, "player", None))
    return Record(topic="turn", title=message("turn-title-set", number=str(number)))


def declare(work: Work, character_id: int, text: str) -> Record:
    if not text.strip():
        raise DeskError("turn-no-text")
    work.add(Declaration(turn=current_turn(work).key, who=character_id, text=kept_text(work, text.strip())))
    return _about(work, "turn-title-declared", [character_id])


def withdraw(work: Work, declaration_id: int) -> Record:
    declaration = work.get(Declaration, declaration_id)
    work.put(declaration.but(who=None))
    return _about(work, "turn-title-withdrawn", [declaration.who or 0])


def count_for_closed(work: Work, declaration_id: int) -> Record:
    """A late post goes to the turn before, and lifts that turn's skip."""
    declaration, closed = work.get(Declaration, declaration_id), turn_at(work, current_turn(work).previous)
    if closed is None or declaration.who is None:
        raise DeskError("desk-gone")
    work.put(declaration.but(turn=closed.key, deferred=False))
    lift_skip(work, declaration.who)
    return _about(work, "turn-title-late", [declaration.who])


def lift_skip(work: Work, character_id: int) -> None:
    row = row_of(work, current_turn(work).previous, character_id)
    if row and row.ending == "skipped":
        work.put(row.but(ending="declared", skips=0))


def excuse(work: Work, character_id: int) -> Record:
    """The skip in the turn before becomes a pass."""
    if row := row_of(work, current_turn(work).previous, character_id):
        work.put(row.but(ending="passed", skips=0))
    return _about(work, "turn-title-excused", [character_id])


def set_passed(work: Work, character_ids: Sequence[int], passed: bool) -> Record:
    for character_id in character_ids:
        store(work, _row(work, character_id).but(passed=passed))
    return _about(work, "turn-title-passed" if passed else "turn-title-back", character_ids)


def set_away(work: Work, character_ids: Sequence[int], away: bool) -> Record:
    for character_id in character_ids:
        work.put(work.get(Character, character_id).but(away=away))
    return _about(work, "turn-title-away" if away else "turn-title-back", character_ids)


def settle(work: Work, character_ids: Sequence[int], settled: bool = True) -> Record:
    """What they have declared so far needs no roll."""
    for character_id in character_ids:
        row = _row(work, character_id)
        latest = max((each.id for each in declarations_of(work, row.turn, character_id)), default=0)
        store(work, row.but(settled=latest if settled else None))
    return _about(work, "turn-title-settled" if settled else "turn-title-back", character_ids)


def _row(work: Work, character_id: int) -> Row:
    key = current_turn(work).key
    return row_of(work, key, character_id) or Row(turn=key, who=work.get(Character, character_id).named)


def _about(work: Work, title_id: str, character_ids: Sequence[int]) -> Record:
    names = tuple(work.get(Character, each).name for each in character_ids)
    return Record(topic="turn", title=message(title_id, names=names), about=tuple(character_ids))
