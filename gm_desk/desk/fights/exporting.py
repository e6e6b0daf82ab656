"""A fight as the record that `gm-desk duel` replays."""

from typing import Any

from gm_desk.bbp.recording import Entrant, Lineup, duel_record
from gm_desk.desk.bbp_rules import BBP
from gm_desk.desk.fights.model import Fight, played_rounds
from gm_desk.desk.house_rules import rules_of
from gm_desk.desk.reader import Reader


def fight_record(campaign: Reader, fight: Fight) -> dict[str, Any]:
    names = {seat.who.id: seat.who.now(campaign) for seat in fight.seats}
    lineups = []
    for round_ in played_rounds(campaign, fight.id):
        if round_.played and not round_.void:
            cast = zip((names[plan.who.id] for plan in round_.plans), round_.played.fighters, strict=True)
            entrants = [Entrant(who.id, who.name, fighter, who.gender) for who, fighter in cast]
            lineups.append(Lineup(round_.played.rules, entrants, round_.moves(), round_.overruled()))
    if not fight.over or not lineups:
        seats = fight.standing if lineups else fight.seats
        now = [(names[seat.who.id], seat.fighter(campaign)) for seat in seats]
        entrants = [Entrant(who.id, who.name, fighter, who.gender) for who, fighter in now]
        lineups.append(Lineup(rules_of(campaign, BBP), entrants))
    return duel_record(lineups)
