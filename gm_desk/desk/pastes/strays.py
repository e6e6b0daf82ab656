"""The GM's word on a roll that waits on its author's row."""

from gm_desk.desk.characters.model import Character
from gm_desk.desk.checks.actions import assign
from gm_desk.desk.checks.model import Task
from gm_desk.desk.pastes.matching import Match, match
from gm_desk.desk.pastes.uses import apply
from gm_desk.desk.reader import Reader
from gm_desk.desk.records import Record
from gm_desk.desk.turns.dues import business_of
from gm_desk.desk.turns.model import Declaration, Stray
from gm_desk.desk.work import Work
from gm_desk.text.messages import DeskError, message


def stray_match(campaign: Reader, stray: Stray) -> Match:
    found = match(campaign, stray.roll, business_of(campaign, stray.who))
    return found._replace(flags=(*stray.doubts, *found.flags))


def count_stray(work: Work, stray_id: int, key: str) -> Record:
    """`key` is that of one of the uses in its `stray_match`."""
    stray = work.get(Stray, stray_id)
    if (use := stray_match(work, stray).use(key)) is None:
        raise DeskError("desk-gone")
    if post := work.maybe(Declaration, stray.post):
        work.put(post.but(answers=True))
    work.remove(stray)
    return apply(work, use)


def adopt_stray(work: Work, stray_id: int, task: Task, will: int = 0) -> Record:
    """Sets a check for it. A roll that does not fit that check stays on the row, to be explained."""
    stray = work.get(Stray, stray_id)
    assigned = assign(work, [stray.who], task, will)
    uses = stray_match(work, stray).uses
    fitting = [use for use in uses if use.due.id in assigned.subjects and use.fit in ("exact", "hits")]
    return count_stray(work, stray_id, fitting[0].key) if len(fitting) == 1 else assigned


def drop_stray(work: Work, stray_id: int) -> Record:
    stray = work.get(Stray, stray_id)
    work.remove(stray)
    title = message("paste-title-dropped", name=work.get(Character, stray.who).name)
    details = (message("bbp-own-name", name=stray.roll.line),)
    return Record(topic="turn", title=title, about=(stray.who,), details=details)
