"""The folder of reports to hand back: a text file for each student."""

import os
import re
from pathlib import Path

from grader.finding import Student
from grader.outputs.naming import choose_paths, not_written_now, reference_of
from grader.outputs.writing import Guard, write_whole

# A report's last line tells a later run that the file is ours, and whose it is.
_LAST_LINE = "(battleship-grade report {})"
_SIGNED = re.compile(r"\(battleship-grade report (?P<reference>[0-9a-f]+)\)")


class Feedback:
    """Writes each student's report into a folder."""

    def __init__(self, folder: Path, students: list[Student], guard: Guard) -> None:
        """Choose the files, or raise FileError."""
        guard.claim_folder(folder)
        self.folder = folder
        self._students = students
        self._paths = choose_paths(folder, ".txt", students, _owner_of)
        for path in self._paths:
            guard.claim_file(path, "a report", is_report)

    def write(self, index: int, report: str) -> None:
        """Write the report of the student at this place in the class."""
        last_line = _LAST_LINE.format(reference_of(self._students[index]))
        text = f"{report}\n\n{last_line}\n".replace("\n", os.linesep)
        write_whole(self._paths[index], text.encode(errors="backslashreplace"))

    def left_from_earlier(self) -> list[str]:
        """Return the names of the reports in the folder that are not from this run."""
        return not_written_now(self.folder, self._paths, is_report)


def is_report(path: Path) -> bool:
    """Tell whether a file is a report that the grader wrote."""
    return _owner_of(path) is not None


def _owner_of(path: Path) -> str | None:
    """Return the reference of a report's student, or None if the file is no report."""
    signed = _SIGNED.fullmatch(_last_line(path))
    return signed["reference"] if signed else None


def _last_line(path: Path) -> str:
    """Return the last line of a text file, or "" for anything else."""
    if path.suffix != ".txt" or not path.is_file():
        return ""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4096))
        lines = file.read().decode(errors="replace").strip().splitlines()
    return lines[-1] if lines else ""
