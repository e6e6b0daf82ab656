"""A whole campaign file as readable JSON, and back."""

import json
from base64 import b64decode, b64encode
from collections import defaultdict
from typing import Any

from gm_desk.storage.contents import Contents
from gm_desk.storage.file import CampaignFile
from gm_desk.storage.images import Image
from gm_desk.storage.schema import FORMAT

_COUNTERS = ("last_id", "step", "redo_above")


def dump(file: CampaignFile) -> dict[str, Any]:
    db = file.db
    changes, about = defaultdict(list), defaultdict(list)
    for entry, entity, before, after in db.execute("SELECT * FROM changes ORDER BY entry, entity"):
        changes[entry].append(
            {"entity": entity, "before": before and json.loads(before), "after": after and json.loads(after)}
        )
    for entity, entry in db.execute("SELECT * FROM mentions ORDER BY entity"):
        about[entry].append(entity)
    entries = db.execute("SELECT journal.*, text FROM journal JOIN search ON entry = id ORDER BY id")
    return {
        "format": FORMAT,
        "counters": {key: file.counter(key) for key in _COUNTERS},
        "entities": [
            {"id": entity, **json.loads(image)}
            for entity, image in db.execute("SELECT id, image FROM entities ORDER BY id")
        ],
        "prose": [
            {"entity": entity, "field": field, "text": text}
            for entity, field, text in db.execute("SELECT * FROM prose ORDER BY entity, field")
        ],
        "journal": [
            {
                "id": entry,
                "at": at,
                "topic": topic,
                "undone": bool(undone),
                "step": step,
                "record": json.loads(record),
                "about": about[entry],
                "search": search,
                "changes": changes[entry],
            }
            for entry, at, topic, undone, step, record, search in entries
        ],
        "blobs": {digest: b64encode(data).decode() for digest, data in db.execute("SELECT * FROM blobs")},
    }


def load(file: CampaignFile, data: dict[str, Any]) -> None:
    """Fills a new file with what `dump` gave."""
    db, contents = file.db, Contents(file)
    with file.transaction():
        for entity in data["entities"]:
            contents.write(entity["id"], _image(entity))
        for prose in data["prose"]:
            contents.write_prose(prose["entity"], prose["field"], prose["text"])
        for digest, encoded in data["blobs"].items():
            contents.write_blob(digest, b64decode(encoded))
        for entry in data["journal"]:
            number = entry["id"]
            values = (entry["at"], entry["topic"], entry["undone"], entry["step"], _text(entry["record"]))
            db.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?)", (number, *values))
            db.execute("INSERT INTO search VALUES (?, ?)", (number, entry["search"]))
            db.executemany("INSERT INTO mentions VALUES (?, ?)", [(who, number) for who in entry["about"]])
            db.executemany(
                "INSERT INTO changes VALUES (?, ?, ?, ?)",
                [(number, it["entity"], _text(it["before"]), _text(it["after"])) for it in entry["changes"]],
            )
        for key in _COUNTERS:
            file.set_meta(key, data["counters"][key])


def _image(data: dict[str, Any]) -> Image:
    return Image(data["kind"], data["version"], data["body"], tuple(data["tags"]))


def _text(data: dict[str, Any] | None) -> str | None:
    return None if data is None else _image(data).as_text()
