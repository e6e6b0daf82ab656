"""What a character owes: dice for a check, or a move in a fight."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from gm_desk.desk.checks.actions import result_of
from gm_desk.desk.checks.model import Check
from gm_desk.desk.checks.planning import waiting_checks
from gm_desk.desk.fights.model import Round
from gm_desk.desk.fights.readiness import Readiness, everyone
from gm_desk.desk.reader import Reader
from gm_desk.text.messages import Message, message


class Place(NamedTuple):
    """A fighter in an open round."""

    round: Round
    ready: Readiness

    @property
    def id(self) -> int:
        return self.round.id

    @property
    def owed(self) -> bool:
        """Courage is a check, and is owed as one."""
        return self.ready.need in ("maneuver", "faces", "mending")


Due: TypeAlias = Check | Place


def open_business(campaign: Reader) -> defaultdict[int, list[Due]]:
    """Each character's waiting checks, then their places in open rounds, owed or not."""
    found: defaultdict[int, list[Due]] = defaultdict(list)
    for check in waiting_checks(campaign):
        found[check.who.id].append(check)
    for round_ in campaign.find(Round, "open"):
        for ready in everyone(campaign, round_):
            found[ready.plan.who.id].append(Place(round_, ready))
    return found


def is_players(due: Due) -> bool:
    """Whether it is the player who is waited for. They do not know of the GM's own secret roll."""
    return due.owed if isinstance(due, Place) else due.task.audience != "gm"


def state_of(due: Due) -> Message:
    """For the GM's eyes."""
    if isinstance(due, Check):
        return result_of(due) if is_players(due) else message("turn-state-secret")
    ready, state = due.ready, message(f"turn-need-{due.ready.need}")
    if ready.need == "faces" and ready.roll and ready.roll.faces and ready.roll.owed:
        state = message(f"check-state-{ready.roll.owed.what}")
    return message("turn-state-round", number=due.round.number, state=state)
