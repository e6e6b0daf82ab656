"""Actions on a ship as a whole: boarding, its schedule, and who sits where."""

from collections.abc import Sequence

from gm_desk.barrett.dealing import deal_psi, draw_false_reports, shuffled
from gm_desk.barrett.ship import board, check_distinct
from gm_desk.desk.house_rules import rules_of
from gm_desk.desk.records import Record
from gm_desk.desk.schedule import Schedule
from gm_desk.desk.ships.entities import Manifest, Seat, ShipDay
from gm_desk.desk.ships.logbook import logbook
from gm_desk.desk.ships.roster import check_seat, tidy
from gm_desk.desk.ships.rules import BARRETT
from gm_desk.desk.work import Work
from gm_desk.text.messages import Argument, DeskError, Message, message


def ship_record(ship: Manifest, title: str, /, *details: Message, **args: Argument) -> Record:
    """A journal entry about a ship. A title is seen on the undo button, so it holds no secret."""
    whole = message("ship-entry", ship=ship.name, what=message(title, **args))
    return Record(topic="ship", title=whole, about=(ship.id,), details=details)


def board_ship(
    work: Work,
    name: str,
    seats: Sequence[Seat],
    schedule: Schedule,
    *,
    psi: Sequence[str] | int | None = None,
    shuffle: bool = True,
) -> Record:
    """`psi` is who they are, or how many to deal, or None to leave that to chance too."""
    rules, below = rules_of(work, BARRETT), work.random.randrange
    for seat in seats:
        check_seat(seat)
    typed = [seat.name for seat in seats]
    if psi is None or isinstance(psi, int):
        psi = deal_psi(typed, rules, below, psi)
    ship = board(shuffled(typed, below) if shuffle else typed, psi, rules)
    manifest = work.add(
        Manifest(
            name=_ship_name(name),
            seats=tuple(seats[typed.index(passenger)] for passenger in ship.passengers),
            psi=tuple(str(ship.passengers.index(passenger)) for passenger in ship.psi),
            false_reports=draw_false_reports(rules, below),
            rules=rules.model_dump(mode="json"),
            schedule=schedule,
        )
    )
    work.add(ShipDay(ship=manifest.id, number=0, deadline=schedule.end_of_day(work.now)))
    return ship_record(manifest, "ship-did-board", message("ship-passengers", names=ship.passengers))


def change_ship(work: Work, ship_id: int, name: str, schedule: Schedule) -> Record:
    """A new schedule moves today's boundary to the nearest time that fits it and is still ahead."""
    log = logbook(work, ship_id)
    schedule.clock()
    if schedule != log.manifest.schedule and not log.is_over:
        earliest = max(work.now, log.manifest.schedule.extended(log.today.deadline, -12))
        work.put(log.today.but(deadline=schedule.first_after(earliest), extended=True))
    return ship_record(
        work.put(log.manifest.but(name=_ship_name(name), schedule=schedule)), "ship-did-change"
    )


def change_seat(work: Work, ship_id: int, name: str, seat: Seat, *, substitute: bool = False) -> Record:
    """A substitute keeps the seat's role, place and ballots, and is owed its briefing."""
    log = logbook(work, ship_id)
    log.voyage.now.place(name)
    check_seat(seat)
    seats = tuple(
        seat.but(player=old.player + substitute) if old.name == name else old for old in log.manifest.seats
    )
    check_distinct([each.name for each in seats])
    manifest = work.put(log.manifest.but(seats=seats))
    detail = message("ship-seat-now", name=seat.name, spellings=seat.spellings or ("—",))
    return ship_record(manifest, "ship-did-substitute" if substitute else "ship-did-edit", detail, name=name)


def delete_ship(work: Work, ship_id: int) -> Record:
    manifest = work.get(Manifest, ship_id)
    for day in work.find(ShipDay, ship_id):
        work.remove(day)
    work.remove(manifest)
    return ship_record(manifest, "ship-did-delete")


def _ship_name(name: str) -> str:
    if not tidy(name):
        raise DeskError("ship-no-name")
    return tidy(name)
