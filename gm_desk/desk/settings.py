"""What a campaign is called, which games it holds, and how its posts are written."""

from typing import Literal, TypeAlias

from gm_desk.desk.entities import Entity
from gm_desk.desk.reader import Reader
from gm_desk.desk.records import Record
from gm_desk.desk.work import Work
from gm_desk.forum.dialects import Dialect
from gm_desk.text.messages import DeskError, message
from gm_desk.text.translator import Language, Translator, translator

Game: TypeAlias = Literal["bbp", "barrett"]
GAMES: tuple[Game, ...] = ("bbp", "barrett")
SETTINGS_ID = 1


class Settings(Entity):
    kind = "settings"

    name: str
    language: Language
    """Of posts. The window has its own."""
    dialect: Dialect = "plain"
    games: tuple[Game, ...] = GAMES
    """Whose pages the window shows."""


def settings_of(campaign: Reader) -> Settings:
    return campaign.get(Settings, SETTINGS_ID)


def post_translator(campaign: Reader) -> Translator:
    return translator(settings_of(campaign).language)


def change_settings(work: Work, /, **changes: object) -> Record:
    settings = settings_of(work).but(**changes)
    if not settings.name.strip():
        raise DeskError("desk-no-name")
    if not settings.games:
        raise DeskError("desk-no-game")
    work.put(settings)
    return Record(topic="campaign", title=message("desk-settings-changed"))
