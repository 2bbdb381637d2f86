"""The SQLite file. A thread of its own waits for the disk, so the server never does."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from twoplayer.web import limits
from twoplayer.web.limits import Refusal
from twoplayer.web.match import NO_SEAT
from twoplayer.web.rows import SCHEMA, VERSION, Row

T = TypeVar("T")


class Store:
    """The rows of all matches. A change is on the disk when its method returns."""

    def __init__(self, path: Path) -> None:
        """Open or create the file, or raise sqlite3.Error."""
        self._thread = ThreadPoolExecutor(1)
        self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self._db.row_factory = sqlite3.Row
        try:
            self._prepare()
        except sqlite3.Error:
            self.close()
            raise

    def close(self) -> None:
        """Finish any change under way, and let the file go."""
        self._thread.shutdown()
        self._db.close()

    async def read(self, id: str) -> Row | None:
        """Return a match's row, if there is one."""
        query = "SELECT * FROM matches WHERE id = ?"
        row = await self._run(lambda: self._db.execute(query, [id]).fetchone())
        return dict(row) if row else None

    async def add(self, row: Row) -> str | None:
        """Add a row. Return the id of any match that expired to make room."""
        values = ", ".join(f":{name}" for name in row)
        query = f"INSERT INTO matches ({', '.join(row)}) VALUES ({values})"

        def insert() -> str | None:
            expired = self._make_room()
            self._db.execute(query, row)
            return expired

        return await self._run(insert)

    async def update(self, row: Row) -> None:
        """Replace a row, unless it has expired."""
        changes = ", ".join(f"{name} = :{name}" for name in row if name != "id")
        query = f"UPDATE matches SET {changes} WHERE id = :id"
        if not await self._run(lambda: self._db.execute(query, row).rowcount):
            raise Refusal(404, NO_SEAT)

    def _prepare(self) -> None:
        """Take the file for this server alone, and see that it has our table."""
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        [version] = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            ours = f"this one reads version {VERSION}"
            raise sqlite3.Error(f"version {version} comes from a later release; {ours}")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        setting_up = "" if version else f"{SCHEMA} PRAGMA user_version = {VERSION};"
        self._db.executescript(f"BEGIN EXCLUSIVE; {setting_up} COMMIT;")

    def _make_room(self) -> str | None:
        """If the store is full, delete the oldest expendable match; return its id."""
        [count] = self._db.execute("SELECT count(*) FROM matches").fetchone()
        if count < limits.GAMES_STORED:
            return None
        oldest = self._db.execute(
            "SELECT id FROM matches WHERE expendable_since IS NOT NULL "
            "ORDER BY expendable_since LIMIT 1"
        ).fetchone()
        if oldest is None:
            raise Refusal(429, f"The server is full: {count:,} games are under way.")
        self._db.execute("DELETE FROM matches WHERE id = ?", [oldest["id"]])
        return str(oldest["id"])

    async def _run(self, work: Callable[[], T]) -> T:
        """Do some work as one transaction, on the store's thread."""

        def transaction() -> T:
            with self._db:
                return work()

        try:
            return await asyncio.wrap_future(self._thread.submit(transaction))
        except sqlite3.Error as error:
            reason = f"Nothing was changed, as the server cannot save: {error}."
            raise Refusal(507, reason) from error
