"""A skill in the campaign's list."""

from collections.abc import Iterable

from gm_desk.bbp.skills import Skill
from gm_desk.desk.entities import Entity
from gm_desk.desk.naming import name_tag
from gm_desk.desk.reader import Reader


class ListedSkill(Entity):
    kind = "skill"

    skill: Skill
    starter: str = ""
    """Its key in the list that ships with the app, which is ours: the game's own is lost."""

    def tags(self) -> Iterable[str]:
        return (name_tag(self.skill.name),)


def skill_named(campaign: Reader, name: str) -> ListedSkill | None:
    return campaign.latest(ListedSkill, name_tag(name))
