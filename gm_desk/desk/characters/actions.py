"""Making and changing sheets."""

import re

from gm_desk.bbp.rules import Severity
from gm_desk.bbp.sheets import Stat, allowed_stat
from gm_desk.bbp.wounds import Wounds
from gm_desk.desk.bbp_rules import BBP
from gm_desk.desk.characters.model import NOTES, SECRET_NOTES, Character, character_named
from gm_desk.desk.characters.titles import edit_title
from gm_desk.desk.house_rules import rules_of
from gm_desk.desk.naming import numbered, tidy_name
from gm_desk.desk.notices import announce
from gm_desk.desk.records import Record, Topic
from gm_desk.desk.work import Work
from gm_desk.text.messages import DeskError, Message, message
from gm_desk.text.numbers import signed


def add_character(work: Work, character: Character) -> Record:
    character.sheet.stats.checked(rules_of(work, BBP))
    added = work.add(character.but(name=free_name(work, character.name, None)))
    return Record(topic="sheet", title=message("sheet-added", name=added.name), about=(added.id,))


def duplicate(work: Work, character_id: int) -> Record:
    """Wolf gives Wolf 2, then Wolf 3. The copy is unhurt and has no player."""
    original = work.get(Character, character_id)
    name = numbered(re.sub(r" [0-9]+$", "", original.name), lambda each: character_named(work, each))
    sheet = original.sheet.but(wounds=Wounds())
    copy = work.add(original.but(name=name, player="", away=False, archived=False, sheet=sheet))
    for field in (NOTES, SECRET_NOTES):
        work.write_prose(copy.id, field, work.prose(original.id, field))
    return Record(topic="sheet", title=message("sheet-added", name=name), about=(copy.id,))


def edit_character(work: Work, character_id: int, field: str, value: object) -> Record:
    """Changes a field of the character or of its sheet. Stats, Will and wounds have actions of their own."""
    character = work.get(Character, character_id)
    if field == "name":
        value = free_name(work, str(value), character_id)
    if field in ("player", "npc") and value != getattr(character, field):
        # The leave of absence was the former player's, and their posts must not pass for an NPC's.
        character = character.but(away=False, player="" if value is True else character.player)
    if field in Character.model_fields:
        changed = work.put(character.but(**{field: value}))
    else:
        changed = work.put(character.but(sheet=character.sheet.but(**{field: value})))
    return Record(topic="sheet", title=edit_title(character, changed, field), about=(character_id,))


def set_portrait(work: Work, character_id: int, picture: bytes | None) -> Record:
    return edit_character(work, character_id, "portrait", work.add_blob(picture) if picture else "")


def set_stat(work: Work, character_id: int, stat: Stat, value: int) -> Record:
    character = work.get(Character, character_id)
    stats = character.sheet.stats
    changed = stats.but(**{stat: allowed_stat(stat, value, rules_of(work, BBP))})
    work.put(character.but(sheet=character.sheet.but(stats=changed)))
    title = message(
        "sheet-stat-set", name=character.name, stat=message(f"bbp-stat-{stat}"), old=stats.of(stat), new=value
    )
    return Record(topic="sheet", title=title, about=(character_id,))


def give_will(
    work: Work, character_id: int, points: int, reason: str = "", *, in_post: bool = False
) -> Record:
    """Negative points take Will away."""
    character = work.get(Character, character_id)
    sheet = character.sheet
    sheet = sheet.spending(-points) if points < 0 else sheet.but(will=sheet.will + points)
    title = message("sheet-will-given", name=character.name, change=signed(points), will=sheet.will)
    return _by_hand(work, character.but(sheet=sheet), "will", title, reason, in_post)


def wound(
    work: Work, character_id: int, severity: Severity, reason: str = "", *, in_post: bool = False
) -> Record:
    character = work.get(Character, character_id)
    wounds = character.sheet.wounds.plus([severity], rules_of(work, BBP))
    title = message("sheet-wounded", name=character.name, wound=message(f"bbp-wound-{severity}"))
    return _by_hand(
        work, character.but(sheet=character.sheet.but(wounds=wounds)), "wound", title, reason, in_post
    )


def heal(
    work: Work, character_id: int, severity: Severity, reason: str = "", *, in_post: bool = False
) -> Record:
    character = work.get(Character, character_id)
    wounds = character.sheet.wounds.healed(severity)
    title = message("sheet-healed", name=character.name, wound=message(f"bbp-wound-{severity}"))
    return _by_hand(
        work, character.but(sheet=character.sheet.but(wounds=wounds)), "wound", title, reason, in_post
    )


def _by_hand(
    work: Work, changed: Character, topic: Topic, title: Message, reason: str, in_post: bool
) -> Record:
    work.put(changed)
    about = (changed.id,)
    if in_post:
        announce(work, title, about, reason)
    return Record(topic=topic, title=title, about=about, reason=reason)


def free_name(work: Work, typed: str, owner: int | None) -> str:
    """Names tell authors apart in a paste and address private blocks, so no two may be alike."""
    name = tidy_name(typed, "sheet-no-name")
    if (other := character_named(work, name)) and other.id != owner:
        raise DeskError("sheet-name-archived" if other.archived else "sheet-name-taken", name=other.name)
    return name
