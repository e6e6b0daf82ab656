"""Reading JSON and TOML text, with errors that name the place."""

import json
import tomllib
from typing import Any

from gm_desk.text.messages import DeskError


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise DeskError("file-bad-json", line=error.lineno, column=error.colno) from None


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise DeskError("file-bad-toml", detail=str(error)) from None
