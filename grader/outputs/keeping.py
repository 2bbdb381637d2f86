"""Replace an earlier output only if it is known to be unchanged, and else keep it."""

import hashlib
import itertools
import os
from pathlib import Path

from grader.outputs.writing import blaming, is_stream, write_whole

# In each folder, this file has a line for each output: its checksum and its name.
_LEDGER = ".battleship-grade"


class Keeper:
    """Writes the outputs that an instructor may have edited since the last run."""

    def __init__(self) -> None:
        self.moved: list[
            tuple[Path, Path]
        ] = []  # each earlier file, and where it is now
        self._ledgers: dict[Path, set[str]] = {}  # by folder

    def write(self, path: Path, content: bytes) -> None:
        """Write a file whole, or raise FileError."""
        if is_stream(path):
            write_whole(path, content)
            return
        real = Path(os.path.realpath(path))
        with blaming(path):
            ledger = self._ledger_of(real.parent)
            earlier = real.read_bytes() if real.exists() else b""
            if earlier not in (b"", content) and _entry(real, earlier) not in ledger:
                aside = free_path(real, "earlier")
                write_whole(aside, earlier)
                self.moved.append((path, path.with_name(aside.name)))
            write_whole(path, content)
            with open(real.with_name(_LEDGER), "a", encoding="ascii") as file:
                file.write(f"{_entry(real, content)}\n")

    def _ledger_of(self, folder: Path) -> set[str]:
        """Read a folder's ledger once, and keep in it only each name's last line."""
        if folder not in self._ledgers:
            path = folder / _LEDGER
            lines = (
                path.read_text("ascii", "ignore").splitlines() if path.exists() else []
            )
            newest = {line.partition(" ")[2]: line for line in lines}
            if len(newest) < len(lines):
                write_whole(
                    path, "".join(f"{line}\n" for line in newest.values()).encode()
                )
            self._ledgers[folder] = set(newest.values())
        return self._ledgers[folder]


def free_path(path: Path, label: str) -> Path:
    """Return a path like marks.LABEL.csv, or marks.LABEL-2.csv, at which nothing is."""
    labels = (label if n == 1 else f"{label}-{n}" for n in itertools.count(1))
    paths = (path.with_name(f"{path.stem}.{each}{path.suffix}") for each in labels)
    return next(each for each in paths if not os.path.lexists(each))


def _entry(path: Path, content: bytes) -> str:
    """Return a ledger's line for a file."""
    return f"{hashlib.sha256(content).hexdigest()} {path.name!a}"
