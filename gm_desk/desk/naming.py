"""The names that a GM gives to characters, skills and scenes."""

from gm_desk.text.folding import fold
from gm_desk.text.messages import DeskError

LONGEST_NAME = 80


def tidy_name(typed: str, if_blank: str) -> str:
    """`if_blank` is the id of the message that asks for one."""
    name = " ".join(typed.split())
    if not fold(name):
        raise DeskError(if_blank)
    if len(name) > LONGEST_NAME:
        raise DeskError("sheet-name-too-long", limit=LONGEST_NAME)
    return name
