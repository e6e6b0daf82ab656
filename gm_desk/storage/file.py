"""Opening a campaign file, and writing to it in transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from gm_desk.storage.schema import APPLICATION_ID, FORMAT, TABLES
from gm_desk.text.messages import DeskError


class StorageError(DeskError):
    """The file, not the request, is at fault."""


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.db = sqlite3.connect(path, isolation_level=None)

    @classmethod
    def create(cls, path: Path) -> "CampaignFile":
        if path.exists():
            raise StorageError("storage-exists", path=str(path))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            file = cls(path)
            file.db.executescript(f"BEGIN; {TABLES} COMMIT;")
        except (OSError, sqlite3.Error) as error:
            raise StorageError("storage-cannot-write", path=str(path), detail=str(error)) from None
        with file.transaction():
            file.set_meta("campaign", uuid4().hex)
        return file

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        if not path.is_file():
            raise StorageError("file-missing", path=str(path))
        try:
            file = cls(path)
            application = file.db.execute("PRAGMA application_id").fetchone()[0]
            version = file.db.execute("PRAGMA user_version").fetchone()[0]
        except sqlite3.Error:
            raise StorageError("storage-foreign", path=str(path)) from None
        if application != APPLICATION_ID or version > FORMAT:
            file.close()
            raise StorageError(
                "storage-foreign" if application != APPLICATION_ID else "storage-too-new", path=str(path)
            )
        return file

    def close(self) -> None:
        self.db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is on the disk when this ends, or none of it."""
        try:
            self.db.execute("BEGIN IMMEDIATE")
            yield
            self.db.execute("COMMIT")
        except sqlite3.Error as error:
            raise StorageError("storage-cannot-write", path=str(self.path), detail=str(error)) from None
        finally:
            if self.db.in_transaction:
                self.db.execute("ROLLBACK")

    def counter(self, key: str) -> int:
        row = self.db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
        return int(row[0]) if row else 0

    def set_meta(self, key: str, value: int | str) -> None:
        self.db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (key, value))
