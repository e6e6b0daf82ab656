"""Reading text files as people save them."""

from pathlib import Path

from gm_desk.text.messages import DeskError

MEGABYTE = 1024 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise DeskError("file-missing", path=str(path)) from None
    except OSError as error:
        raise DeskError("file-unreadable", path=str(path), detail=error.strerror or "") from None
    if len(data) > limit:
        raise DeskError("file-too-large", path=str(path), limit=limit // MEGABYTE)
    return data


def read_text(path: Path, limit: int = 5 * MEGABYTE) -> str:
    """The file's text, with `\\n` for line ends."""
    return read_bytes(path, limit).decode("utf-8-sig").replace("\r\n", "\n")
