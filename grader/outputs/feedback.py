"""The folder of reports to hand back: a text file for each student."""

import os
import re
from pathlib import Path

from grader.finding import Student
from grader.outputs.keeping import Keeper
from grader.outputs.naming import choose_paths, not_written_now, reference_of
from grader.outputs.writing import Guard

# A report's last line tells a later run that the file is ours, and whose it is.
_LAST_LINE = "(battleship-grade report {})"
_SIGNED = re.compile(r"\(battleship-grade report (?P<reference>[0-9a-f]+)\)")


class Feedback:
    """Writes each student's report into a folder."""

    def __init__(
        self, folder: Path, students: list[Student], guard: Guard, keeper: Keeper
    ) -> None:
        """Choose the files, or raise FileError."""
        guard.claim_folder(folder)
        self.folder = folder
        self._students = students
        self._keeper = keeper
        self._paths = choose_paths(folder, ".txt", students, _owner_of)
        for path in self._paths:
            guard.claim_file(path, "a report", is_report)

    def write(self, index: int, report: str) -> None:
        """Write the report of the student at this place in the class."""
        last_line = _LAST_LINE.format(reference_of(self._students[index]))
        text = f"{report}\n\n{last_line}\n".replace("\n", os.linesep)
        self._keeper.write(self._paths[index], text.encode(errors="backslashreplace"))

    def left_from_earlier(self) -> list[str]:
        """Return the names of the reports in the folder that are not from this run."""
        names = not_written_now(self.folder, self._paths, is_report)
        return [name for name in names if ".earlier" not in name]


def is_report(path: Path) -> bool:
    """Tell whether a file is a report that the grader wrote."""
    return _owner_of(path) is not None


def _owner_of(path: Path) -> str | None:
    """Return the reference of a report's student, or None if the file is no report."""
    if path.suffix != ".txt" or not path.is_file():
        return None
    with path.open(
        "rb"
    ) as file:  # The instructor may have written below our last line.
        file.seek(max(0, path.stat().st_size - 2**16))
        references = _SIGNED.findall(file.read().decode(errors="replace"))
    return references[-1] if references else None
