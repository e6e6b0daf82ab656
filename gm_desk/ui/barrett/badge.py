"""What the rail shows beside the page's name."""

from gm_desk.desk.reader import Reader
from gm_desk.desk.ships.entities import ShipDay
from gm_desk.ui.language import tr


def open_day(campaign: Reader) -> str:
    """The day, if exactly one ship is under way."""
    days = campaign.find(ShipDay, "open")
    return tr("ship-day", day=days[0].number) if len(days) == 1 else ""
