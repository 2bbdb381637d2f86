"""All the files that `check` writes: the sheet, the reports, the source, the upload."""

import sys
from pathlib import Path

from grader.assignment import RULES, Scheme
from grader.commands.settings import Request
from grader.finding import Absentee, Student, Submission, is_archive, is_module
from grader.outputs import (
    Feedback,
    Guard,
    MarkedStudent,
    RuleColumns,
    Sheet,
    Unpacker,
    Upload,
    is_feedback_zip,
    is_report,
    is_unpacked,
)
from grader.reporting import print_earlier
from grader.sites import Roster
from textfile import FileError, escape


class Writers:
    """Passes each marked student to the outputs that were asked for."""

    def __init__(
        self,
        request: Request,
        students: list[Student],
        scheme: Scheme,
        roster: Roster | None,
        guard: Guard,
    ) -> None:
        """Check every output's path, or raise FileError."""
        self._sheet: Sheet | None = None
        self._feedback: Feedback | None = None
        self._unpacker: Unpacker | None = None
        self._upload: Upload | None = None
        if request.sheet:
            adjusted = bool(request.adjust)
            columns = _rule_columns(scheme)
            self._sheet = Sheet(request.sheet, columns, scheme.out_of, adjusted, guard)
        if request.feedback:
            self._feedback = Feedback(request.feedback, students, guard)
        if request.unpack:
            self._unpacker = Unpacker(request.unpack, students, guard)
        if request.upload and roster:
            self._upload = Upload(request.upload, roster, guard)
        guard.prepare()
        self.need_reports = bool(self._feedback or self._upload)

    def add(self, index: int, marked: MarkedStudent, submission: Submission) -> None:
        """Take the marked student at this place in the class."""
        if self._feedback:
            self._feedback.write(index, marked.report(marked.enrolment.student.name))
        if self._unpacker:
            self._unpacker.write(index, submission)
        if self._upload:
            self._upload.add(marked)
        if self._sheet:
            self._sheet.add(marked)

    def finish(self, absentees: list[Absentee]) -> None:
        """Write the files that are about the whole class."""
        if self._sheet:
            for absentee in absentees:
                self._sheet.add_absentee(absentee)
            self._sheet.write()
            self._sheet = None  # it is complete, whatever happens next
        if self._upload:
            self._upload.write()

    def keep_unfinished(self) -> None:
        """Keep the rows of a run that has stopped, and say where they are."""
        if self._upload:
            print("The upload was not written.", file=sys.stderr)
        try:
            path = self._sheet.write_unfinished() if self._sheet else None
        except FileError as error:
            print(f"The rows so far could not be kept: {error}", file=sys.stderr)
            return
        if path:
            message = f"The sheet was not written. The rows so far are in {path}."
            print(escape(message), file=sys.stderr)

    def print_summary(self, is_class: bool) -> None:
        """Say what was written where."""
        if self._feedback:
            folder = str(self._feedback.folder)
            if is_class:
                print(f"\nEach student's full report is in {escape(folder)}.")
            print_earlier(folder, "report", self._feedback.left_from_earlier())
        if self._unpacker:
            folder = str(self._unpacker.folder)
            print(f"\nEach student's source is in {escape(folder)}.")
            print_earlier(folder, "folder", self._unpacker.left_from_earlier())
        if self._upload:
            print(f"\n{self._upload.summary()}")


def _rule_columns(scheme: Scheme) -> RuleColumns:
    """Put the rules that most classes lack last, so that they move no other column."""
    optional = ("classes", "own-cases", "touching", "near-miss", "code")
    return RuleColumns(
        before_the_mark=[rule for rule in scheme.points if rule not in optional],
        at_the_end=[rule for rule in optional if rule in scheme.points],
        possible=RULES,
    )


def own_folders(request: Request) -> list[Path]:
    """Return the output folders that are not to be taken for students."""
    folders = request.feedback, request.unpack, request.upload
    return [each for each in folders if each and each.is_dir() and _is_ours(each)]


def _is_ours(folder: Path) -> bool:
    """Tell whether a folder is empty, or has our output and no sign of code."""
    paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    others = [path for path in paths if not _is_output(path)]
    if paths and len(others) == len(paths):
        return False
    return not any(
        path.is_dir() or is_module(path.name) or is_archive(path.name)
        for path in others
    )


def _is_output(path: Path) -> bool:
    """Tell whether an earlier run wrote a file or a folder."""
    return is_report(path) or is_unpacked(path) or is_feedback_zip(path)
