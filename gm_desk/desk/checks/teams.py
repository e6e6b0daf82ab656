"""The collective mind: Wits rolls first, then one joint roll or a bonus in a fight."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gm_desk.bbp.fights import Move, stance
from gm_desk.bbp.pools import Pool
from gm_desk.bbp.teamwork import form_team, team_bonus
from gm_desk.desk.bbp_rules import BBP
from gm_desk.desk.characters.model import Character, Named
from gm_desk.desk.checks.actions import add_check, call_off, roll_rest
from gm_desk.desk.checks.contests import group_heading
from gm_desk.desk.checks.model import Check, Task
from gm_desk.desk.checks.planning import planned
from gm_desk.desk.checks.telling import check_paragraph
from gm_desk.desk.entities import Entity
from gm_desk.desk.fights.joining import join
from gm_desk.desk.fights.model import Fight, new_seat
from gm_desk.desk.fights.moves import change_move
from gm_desk.desk.house_rules import rules_of
from gm_desk.desk.posts.blocks import publish
from gm_desk.desk.reader import Reader
from gm_desk.desk.records import Record
from gm_desk.desk.work import Work
from gm_desk.forum.document import Document, Paragraph, bold, sentence
from gm_desk.frozen import Frozen
from gm_desk.text.messages import DeskError, message
from gm_desk.text.translator import Translator


class Lead(Frozen):
    """Who acts for the team. `check` is the joint roll, unless the bonus went into a fight."""

    leader: Named
    passed: tuple[Named, ...]
    bonus: int
    check: int | None = None


class Team(Entity):
    """Its rolls are the checks that link to it."""

    kind = "team"

    task: Task
    wits: int
    fight: int | None = None
    lead: Lead | None = None
    dropped: bool = False

    def tags(self) -> Iterable[str]:
        return () if self.lead or self.dropped else ("forming",)

    def links(self) -> Iterable[int | None]:
        return self.fight, *(() if self.lead or self.dropped else self.task.skills)

    def wits_checks(self, campaign: Reader) -> list[Check]:
        joint = self.lead and self.lead.check
        return [check for check in campaign.find(Check, self.id) if check.id != joint]

    def document(self, campaign: Reader, t: Translator) -> Document:
        joint = campaign.maybe(Check, self.lead.check) if self.lead else None
        return (
            group_heading(t, "check-team", self.task.purpose),
            *(check_paragraph(check, campaign, t) for check in self.wits_checks(campaign)),
            *self.summary(campaign, t),
            *([check_paragraph(joint, campaign, t)] if joint else []),
        )

    def summary(self, campaign: Reader, t: Translator) -> Iterator[Paragraph]:
        if self.dropped:
            yield sentence(t, "check-dropped")
        if lead := self.lead:
            names = [each.now(campaign).name for each in lead.passed]
            leader = bold(lead.leader.now(campaign).name)
            which = "check-team-led" if lead.bonus else "check-team-alone"
            yield sentence(t, which, names=names, leader=leader, n=lead.bonus)


class Standing(NamedTuple):
    """The team by the Wits rolls that are in."""

    passed: list[Named]
    candidates: list[Named]
    bonus: int
    waiting: list[Named]


def task_pool(campaign: Reader, character_id: int, task: Task, fight_id: int | None) -> Pool:
    """A participant's own dice for the task, or for an attack in the fight."""
    if fight_id is None:
        check = planned(campaign, character_id, task)
        if check.attempt:
            raise DeskError("check-team-unmastered", name=check.who.name, skill=check.attempt.name)
        return check.deciding[0].throw.pool
    character, rules = campaign.get(Character, character_id), rules_of(campaign, BBP)
    seat = campaign.get(Fight, fight_id).seat_of(character_id) or new_seat(character, 0, rules)
    return stance(seat.fighter(campaign), Move(maneuver="attack"), rules).pool


def standing(campaign: Reader, team: Team) -> Standing:
    checks = [check for check in team.wits_checks(campaign) if check.state in ("waiting", "done")]
    people = [check.who.now(campaign) for check in checks]
    dice = [task_pool(campaign, who.id, team.task, team.fight).dice for who in people]
    formed = form_team([check.outcome == "success" for check in checks], dice, rules_of(campaign, BBP))
    return Standing(
        [people[index] for index in formed.passed],
        [people[index] for index in formed.candidates],
        formed.bonus,
        [who for who, check in zip(people, checks, strict=True) if check.stage],
    )


def start_team(
    work: Work, character_ids: Sequence[int], wits: int, task: Task, fight_id: int | None = None
) -> Record:
    if len(set(character_ids)) < 2:
        raise DeskError("check-team-needs-two")
    team = work.add(Team(task=task, wits=wits, fight=fight_id))
    for character_id in character_ids:
        task_pool(work, character_id, task, fight_id)
        check = planned(work, character_id, Task(stats=("wits",), difficulty=wits))
        add_check(work, check.but(group=team.id))
    names = tuple(work.get(Character, each).name for each in character_ids)
    title = message("check-title-team", names=names)
    return Record(topic="check", title=title, about=tuple(character_ids), subjects=(team.id,))


def roll_wits(work: Work, team_id: int) -> Record:
    owed = [check for check in _forming(work, team_id).wits_checks(work) if check.stage]
    for check in owed:
        roll_rest(work, check.id)
    return Record(
        topic="check",
        title=message("check-title-team", names=tuple(check.who.name for check in owed)),
        about=tuple(check.who.id for check in owed),
        subjects=tuple(check.id for check in owed),
    )


def choose_leader(work: Work, team_id: int, leader_id: int) -> Record:
    """Sets the joint roll, or gives the bonus to the leader in the fight, who joins it if need be."""
    team, leader = _forming(work, team_id), work.get(Character, leader_id).named
    now = standing(work, team)
    if now.waiting:
        raise DeskError("check-team-waits", names=tuple(who.name for who in now.waiting))
    joint = None
    if team.fight is None:
        check = planned(work, leader_id, team.task.but(purpose=""), teamwork=now.bonus)
        joint = work.add(check.but(group=team.id)).id
    else:
        fight = work.get(Fight, team.fight)
        if not fight.seat_of(leader_id):
            allies = [seat for who in now.passed if (seat := fight.seat_of(who.id))]
            players = [seat for seat in fight.seats if not work.get(Character, seat.who.id).npc]
            join(work, fight.id, leader_id, (*allies, *players, fight.seats[0])[0].side)
        change_move(work, fight.id, leader_id, teamwork=now.bonus)
    lead = Lead(leader=leader, passed=tuple(now.passed), bonus=now.bonus, check=joint)
    about = [check.who.id for check in team.wits_checks(work) if check.id != joint]
    publish(work, work.put(team.but(lead=lead)), about)
    title = message("check-title-leader", name=leader.name, n=now.bonus)
    return Record(topic="check", title=title, about=tuple(about), subjects=(team.id,))


def recount(work: Work, wits: Check) -> None:
    """After a Wits roll is corrected. The bonus is fixed once the joint roll has begun."""
    team = work.maybe(Team, wits.group)
    if not (team and team.lead and (joint := work.maybe(Check, team.lead.check))):
        return
    if not joint.stage or any(stage.started for stage in joint.deciding):
        return
    passed = tuple(check.who for check in team.wits_checks(work) if check.outcome == "success")
    bonus = team_bonus(len(passed), rules_of(work, BBP))
    work.put(team.but(lead=team.lead.but(passed=passed, bonus=bonus)))
    work.put(joint.but(teamwork=bonus))


def disband(work: Work, team_id: int) -> Record:
    team = work.put(_forming(work, team_id).but(dropped=True))
    checks = team.wits_checks(work)
    for check in checks:
        if check.stage:
            call_off(work, check.id)
    about = tuple(check.who.id for check in checks)
    return Record(topic="check", title=message("check-title-disbanded"), about=about, subjects=(team.id,))


def _forming(work: Work, team_id: int) -> Team:
    team = work.get(Team, team_id)
    if team.lead or team.dropped:
        raise DeskError("check-not-waiting")
    return team
