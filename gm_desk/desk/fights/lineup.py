"""Keeping the open round in step with who is standing."""

from gm_desk.desk.characters.model import Character
from gm_desk.desk.fights.model import Fight, Plan, Round, Seat, open_tag, played_rounds
from gm_desk.desk.work import Work


def line_up(work: Work, fight: Fight, previous: Round | None = None) -> Fight:
    """Stores the fight, and opens, mends or drops its open round. Targets carry over from `previous`."""
    was_over = work.get(Fight, fight.id).over
    work.put(fight)
    round_ = work.latest(Round, open_tag(fight.id))
    if fight.over:
        if round_:
            work.remove(round_)
        return fight
    if was_over:
        for ended in played_rounds(work, fight.id):
            work.put(ended.but(winners=None))
    kept = {plan.who.id: plan for plan in round_.plans} if round_ else {}
    aims = {plan.who.id: plan.target for plan in previous.plans} if previous else {}
    plans = [
        _aimed(kept.get(seat.who.id) or _new_plan(work, seat, aims.get(seat.who.id)), seat, fight)
        for seat in fight.standing
    ]
    if round_:
        work.put(round_.but(plans=plans))
    else:
        work.add(Round(fight=fight.id, number=fight.played + 1, plans=tuple(plans)))
    return fight


def _new_plan(work: Work, seat: Seat, target: int | None) -> Plan:
    """A player's maneuver is waited for. An NPC attacks until the GM says otherwise."""
    character = work.get(Character, seat.who.id)
    return Plan(who=character.named, maneuver="attack" if character.npc else None, target=target)


def _aimed(plan: Plan, seat: Seat, fight: Fight) -> Plan:
    if any(other.who.id == plan.target for other in fight.standing):
        return plan
    return plan.but(target=next(other.who.id for other in fight.standing if other.side != seat.side))
