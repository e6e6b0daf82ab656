"""Where each player character stands in a turn."""

from typing import NamedTuple

from gm_desk.desk.characters.model import Character
from gm_desk.desk.checks.model import Check
from gm_desk.desk.fights.model import Round
from gm_desk.desk.reader import Reader
from gm_desk.desk.turns.dues import Due, Place, is_players, open_business
from gm_desk.desk.turns.model import Declaration, Row, Step, Stray, Turn, current_turn, declared_tag, rows_of

# A turn that is never closed must not slow the board, so it shows only the newest of each.
MOST_SHOWN = 12
_MOST_ROUNDS = 40


class Line(NamedTuple):
    """A row of the board. `before` is the character's row in the turn before."""

    character: Character
    row: Row
    before: Row | None
    declarations: list[Declaration]
    results: list[Check | Round]
    business: list[Due]
    strays: list[Stray]

    @property
    def dues(self) -> list[Due]:
        return [due for due in self.business if isinstance(due, Check) or due.owed]

    @property
    def skips(self) -> int:
        """In a row, before this turn."""
        return self.before.skips if self.before else 0

    @property
    def took_part(self) -> bool:
        """A GM may type a player's dice in and paste no post, so dice and maneuvers count as one."""
        fresh = (each for each in self.business if each.id > self.row.turn)
        return (
            bool(self.declarations)
            or self.row.settled is not None
            or any(isinstance(each, Round) or (is_players(each) and each.outcome) for each in self.results)
            or any(map(_begun, fresh))
        )

    @property
    def step(self) -> Step:
        if self.row.ending:
            return self.row.ending
        if self.character.away:
            return "away"
        if self.row.passed:
            return "passed"
        if self.strays or self.dues:
            return "stray" if self.strays else "owing"
        ruled = max((self.row.settled or 0, *(each.id for each in self.results if _is_ruling(each))))
        if any(each.id > ruled and not each.answers for each in self.declarations):
            return "declared"
        return "moved" if self.business else "done" if self.took_part else "silent"

    @property
    def awaited(self) -> bool:
        """Whether the GM is waiting for this player."""
        if self.step in ("away", "passed"):
            return False
        return any(map(is_players, self.business)) or not (self.took_part or self.strays)


def board(campaign: Reader) -> list[Line]:
    """The open turn."""
    turn, business = current_turn(campaign), open_business(campaign)
    rows, earlier = rows_of(campaign, turn.key), rows_of(campaign, turn.previous)
    rounds = [each for each in campaign.find(Round, last=_MOST_ROUNDS) if each.played]
    lines = []
    for character in campaign.find(Character, "player"):
        who, before = character.id, earlier.get(character.id)
        carried = before.carried if before else ()
        finished: list[Check | Round] = [
            *(check for check in campaign.find(Check, who, last=MOST_SHOWN) if not check.stage),
            *(each for each in rounds if any(plan.who.id == who for plan in each.plans)),
        ]
        results = [each for each in finished if each.id > turn.key or each.id in carried]
        lines.append(
            Line(
                character,
                rows.get(who) or Row(turn=turn.key, who=character.named),
                before,
                declarations_of(campaign, turn.key, who),
                sorted(results, key=lambda each: each.id)[-MOST_SHOWN:],
                business[who],
                campaign.find(Stray, who, last=MOST_SHOWN),
            )
        )
    return lines


def closed_board(campaign: Reader, turn: Turn) -> list[Line]:
    return [
        Line(
            campaign.get(Character, who),
            row,
            None,
            declarations_of(campaign, turn.key, who),
            [it for each in row.results if isinstance(it := campaign.entity(each), Check | Round)],
            [],
            [],
        )
        for who, row in sorted(rows_of(campaign, turn.key).items())
        if row.ending
    ]


def declarations_of(campaign: Reader, key: int, character_id: int) -> list[Declaration]:
    return campaign.find(Declaration, declared_tag(key, character_id), last=MOST_SHOWN)


def players_awaited(campaign: Reader) -> int:
    return sum(line.awaited for line in board(campaign))


def _begun(due: Due) -> bool:
    if isinstance(due, Place):
        return due.ready.plan.maneuver is not None
    return is_players(due) and any(stage.started for stage in due.stages)


def _is_ruling(result: Check | Round) -> bool:
    return isinstance(result, Round) or result.state == "done"
