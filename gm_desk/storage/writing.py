"""Saving an export: the file is whole, or what was there before is untouched."""

from contextlib import suppress
from pathlib import Path

from gm_desk.text.messages import DeskError


def write_bytes(path: Path, data: bytes) -> None:
    partial = path.parent / f"{path.name}.partial"
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise DeskError("storage-cannot-write", path=str(path), detail=error.strerror or "") from None


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())
