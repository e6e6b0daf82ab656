"""Who may know of a result, and a sheet with no trace of the secret ones."""

from collections.abc import Iterable

from gm_desk.bbp.sheets import Sheet
from gm_desk.desk.characters.model import Character
from gm_desk.desk.checks.model import Check, attempts_tag
from gm_desk.desk.entities import Entity
from gm_desk.desk.fights.model import Round
from gm_desk.desk.posts.blocks import treatment_of
from gm_desk.desk.reader import Reader
from gm_desk.desk.turns.model import current_turn
from gm_desk.forum.document import Document, Private
from gm_desk.text.translator import Translator

# No character has more checks than this in two turns.
_RECENT = 40


def readers_of(campaign: Reader, subject: Entity) -> tuple[int, ...] | None:
    """None if everyone may know, and nobody if only the GM may. A group is as secret as any roll in it."""
    if isinstance(subject, Check) and subject.group and (group := campaign.entity(subject.group)):
        subject = group
    checks = [subject] if isinstance(subject, Check) else campaign.find(Check, subject.id)
    if any(check.task.audience == "gm" for check in checks):
        return ()
    chosen = treatment_of(campaign, subject.id).readers
    if not chosen and isinstance(subject, Round):
        chosen = treatment_of(campaign, subject.fight).readers
    own = dict.fromkeys(check.who.id for check in checks if check.task.audience == "player")
    return chosen or tuple(own) or None


def addressed(document: Document, readers: Iterable[int] | None, campaign: Reader, t: Translator) -> Document:
    """A secret whose readers have all been undone stays a secret."""
    if readers is None or not document:
        return document
    names = tuple(found.name for each in readers if (found := campaign.maybe(Character, each)))
    body = (part for node in document for part in (node.body if isinstance(node, Private) else (node,)))
    return (Private(readers=names or (t("check-gm"),), body=tuple(body)),)


def open_sheet(campaign: Reader, character: Character) -> Sheet:
    """Runs stand as the last open attempt left them. Will spent in secret shows only two turns later."""
    sheet, since = character.sheet, current_turn(campaign).previous or 0
    spenders = (check for check in campaign.find(Check, character.id, last=_RECENT) if check.will_spent)
    hidden = [check for check in spenders if check.id > since and readers_of(campaign, check) is not None]
    for check in hidden:
        sheet = sheet.but(will=sheet.will + check.will_spent)
    for skill in _tried_skills(campaign, character):
        attempts = campaign.find(Check, attempts_tag(character.id, skill), last=_RECENT)
        for check in sorted(attempts, key=lambda each: -each.attempt.number if each.attempt else 0):
            if readers_of(campaign, check) is None or not check.attempt:
                break
            before = check.attempt.before
            sheet = sheet.with_training(
                sheet.training_in(skill).but(run=before.run, mastered=before.mastered)
            )
    return sheet


def _tried_skills(campaign: Reader, character: Character) -> set[int]:
    """A run that was broken leaves nothing on the sheet, so the recent checks are asked too."""
    recent = campaign.find(Check, character.id, last=_RECENT)
    tried = {check.attempt.before.skill for check in recent if check.attempt}
    return tried | {training.skill for training in character.sheet.training}
