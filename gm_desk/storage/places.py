"""Where a user's campaigns, backups and settings live."""

import os
from pathlib import Path

SUFFIX = ".gmdesk"


def home() -> Path:
    """The user's data folder. `GM_DESK_HOME` moves it, for a portable copy or a test."""
    if moved := os.environ.get("GM_DESK_HOME"):
        return Path(moved)
    from platformdirs import user_data_path

    return user_data_path("gm-desk", appauthor=False)


def unused_path(name: str, folder: Path | None = None) -> Path:
    """A campaign path that is free, and legal on every system, for a campaign of this name."""
    folder = folder or home() / "campaigns"
    stem = "".join(letter if letter.isalnum() or letter in " -_" else " " for letter in name)
    stem = " ".join(stem.split())[:60].strip() or "campaign"
    path, number = folder / f"{stem}{SUFFIX}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{SUFFIX}"
    return path
