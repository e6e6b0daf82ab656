"""Saving a ship's record or chart to a file."""

import json
import re

from gm_desk.desk.ships.records import exported
from gm_desk.storage.writing import write_bytes
from gm_desk.ui.barrett.bridge import Bridge
from gm_desk.ui.language import tr
from gm_desk.ui.widgets import dialogs


def export_title(bridge: Bridge) -> str:
    return tr("shipboard-export" if bridge.log.is_over else "shipboard-export-secret")


def export_record(bridge: Bridge) -> None:
    text = json.dumps(exported(bridge.log.record()), ensure_ascii=False, indent=2)
    save_file(bridge, export_title(bridge), "json", f"{text}\n".encode())


def save_file(bridge: Bridge, title: str, suffix: str, data: bytes) -> None:
    session = bridge.session
    name = re.sub(r'[\\/:*?"<>|]', " ", bridge.log.manifest.name)
    if path := dialogs.ask_where_to_save(
        session.window, title, f"{suffix.upper()} (*.{suffix})", f"{name}.{suffix}"
    ):
        with session.errors_beside(None):
            write_bytes(path, data)
            session.say(tr("window-saved", path=str(path)))
