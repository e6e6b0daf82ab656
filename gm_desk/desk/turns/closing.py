"""Closing a turn."""

from collections.abc import Iterator

from gm_desk.desk.characters.model import Character
from gm_desk.desk.notices import announce
from gm_desk.desk.records import Record
from gm_desk.desk.turns.board import Board, Line
from gm_desk.desk.turns.model import Declaration, Turn, current_turn, store
from gm_desk.desk.work import Work
from gm_desk.text.messages import Message, message


def close_turn(work: Work) -> Record:
    """Marks skips, ages conditions, and opens the next turn. All that is owed stays owed."""
    lines, turn = list(Board(work)), store(work, current_turn(work))
    details = []
    if skipped := tuple(line.character.name for line in lines if _skipped(line)):
        details.append(message("turn-closed-skipped", names=skipped))
    if unfinished := tuple(line.character.name for line in lines if line.business or line.strays):
        details.append(message("turn-closed-carried", names=unfinished))
    if unruled := tuple(line.character.name for line in lines if line.step == "declared"):
        details.append(message("turn-closed-unruled", names=unruled))
    for line in lines:
        skips = line.skips + 1 if _skipped(line) else line.skips if line.step == "away" else 0
        ended = line.row.but(
            ending="skipped" if _skipped(line) else line.step,
            skips=skips,
            results=[each.id for each in line.results],
            carried=[due.id for due in line.business],
        )
        store(work, ended)
    following = work.add(Turn(number=turn.number + 1, zone=turn.zone, previous=turn.key, opened=work.now))
    for late in work.find(Declaration, "deferred"):
        work.put(late.but(turn=following.key, deferred=False))
    details += _aged_conditions(work)
    work.occasion = "turn"
    return Record(topic="turn", title=message("turn-closed", number=str(turn.number)), details=tuple(details))


def _skipped(line: Line) -> bool:
    return not line.took_part and line.step not in ("passed", "away")


def _aged_conditions(work: Work) -> Iterator[Message]:
    for character in work.find(Character, "timed"):
        work.put(character.but(sheet=character.sheet.after_turn()))
        for condition in character.sheet.conditions:
            if condition.turns == 1:
                news = message("turn-condition-over", name=character.name, condition=condition.name)
                if not character.npc:
                    announce(work, news, [character.id])
                yield news
