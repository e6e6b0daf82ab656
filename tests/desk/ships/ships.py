"""A ship in a campaign, for the tests of actions and of the window."""

from datetime import time

from gm_desk.desk.schedule import Schedule
from gm_desk.desk.ships.entities import Seat
from gm_desk.desk.ships.seating import board_ship
from tests.barrett.games import NAMES, PSI

EVENING = Schedule(boundary=time(20), zone="Europe/Berlin")


def boarded(campaign, psi=PSI, names=NAMES):
    """In a silent game the first passenger is chief, and the last goes to the room."""
    seats = [Seat(name=name) for name in names]
    return campaign.run(board_ship, "Seven", seats, EVENING, psi=psi, shuffle=False).subject
