"""The sample campaigns that ship with the app."""

import json
from functools import partial
from pathlib import Path

from gm_desk.desk.campaign import Campaign
from gm_desk.desk.settings import Game
from gm_desk.storage.dump import load
from gm_desk.storage.file import CampaignFile
from gm_desk.storage.places import unused_path
from gm_desk.text.bundled import bundled


def copy_of_sample(game: Game, folder: Path | None = None) -> Campaign:
    """A new campaign, by default among the user's own, so that trying things out spoils nothing."""
    data = json.loads(bundled("campaigns", f"{game}.json").read_text("utf-8"))
    path = unused_path(data["entities"][0]["body"]["name"], folder)
    return Campaign(CampaignFile.create(path, partial(load, data=data)))
