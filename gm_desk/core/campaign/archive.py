"""The whole campaign as JSON, and a new campaign from it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from gm_desk.core.campaign.archive_checks import ArchiveCheck, exported_characters
from gm_desk.core.campaign.campaign import Campaign
from gm_desk.core.campaign.game import Game
from gm_desk.core.campaign.progress import Progress, counted, unwatched
from gm_desk.core.campaign.settings import settings_of
from gm_desk.core.storage.dump import load, parts
from gm_desk.core.storage.file import CampaignFile
from gm_desk.core.storage.locations import SUFFIX
from gm_desk.core.storage.safe_write import whole_file
from gm_desk.core.text.decoding import MEGABYTE, read_text
from gm_desk.core.text.messages import DeskError
from gm_desk.core.text.structured import parse_json

LARGEST_EXPORT = 1024 * MEGABYTE
_MOST_VALUES = 100_000_000


def export_text(campaign: Campaign, progress: Progress = unwatched) -> Iterator[str]:
    """One JSON object, in pieces. Each character, entity and entry has a line of its own."""
    stored = parts(campaign.file)
    total = campaign.file.value("SELECT count(*) FROM journal")
    whole = {
        "format": stored["format"],
        "name": settings_of(campaign).name,
        "characters": exported_characters(campaign),
        **stored,
        "journal": counted(stored["journal"], progress, total),
    }
    for place, (key, part) in enumerate(whole.items()):
        yield f'{"," if place else "{"}\n  "{key}": '
        if isinstance(part, Iterator):
            yield "["
            for index, item in enumerate(part):
                yield f"{',' if index else ''}\n    {json.dumps(item, ensure_ascii=False)}"
            yield "\n  ]"
        else:
            yield json.dumps(part, ensure_ascii=False, indent=2).replace("\n", "\n  ")
    yield "\n}\n"


def write_export(source: Path, target: Path, games: Sequence[Game], progress: Progress = unwatched) -> None:
    """It works from a copy in memory, so it may run on any thread while the campaign is in use."""
    with closing(Campaign.open_copy(source, games)) as campaign:
        save_export(target, (piece.encode() for piece in export_text(campaign, progress)))


def save_export(target: Path, pieces: Iterable[bytes]) -> None:
    if target.suffix.lower() == SUFFIX:
        raise DeskError("archive-over-campaign", path=str(target))
    with whole_file(target) as partial, partial.open("wb") as file:
        file.writelines(pieces)


def read_export(path: Path) -> object:
    return parse_json(read_text(path, LARGEST_EXPORT), _MOST_VALUES)


def is_export(data: object) -> bool:
    """Whether parsed JSON looks like an export. `restore_export` checks that it is valid."""
    return isinstance(data, dict) and ("entities" in data or "journal" in data)


def restore_export(data: Any, path: Path, games: Sequence[Game], progress: Progress = unwatched) -> None:
    """Makes a campaign at `path`, which must be free or hold a blank one. An error writes nothing."""
    if not is_export(data):
        raise DeskError("archive-not-export")

    def fill(draft: CampaignFile) -> None:
        check = ArchiveCheck(data, Campaign(draft, games))
        entries = map(check.entry, enumerate(counted(data["journal"], progress), 1))
        try:
            load(draft, {**data, "entities": check.entities(), "journal": entries})
        except UnicodeEncodeError:
            raise check.broken_text() from None
        check.finish()

    CampaignFile.create(path, fill, over_blank=True).close()
