"""A skill in the campaign's list."""

from gm_desk.bbp.skills import Skill
from gm_desk.desk.entities import Entity


class ListedSkill(Entity):
    kind = "skill"

    skill: Skill
    starter: bool = False
    """From the list that ships with the app, which is ours: the game's own is lost."""
