"""All the files that `check` writes: the sheet, the reports, the source, the upload."""

import sys
from pathlib import Path

from grader.assignment import Scheme, sentences_of
from grader.commands.settings import Request
from grader.deciding import ON_THE_MARK, Casebook, with_rows_added
from grader.finding import Submission, is_archive, is_module
from grader.outputs import (
    ClassPage,
    Feedback,
    Guard,
    Keeper,
    MarkedStudent,
    Sheet,
    Unpacker,
    Upload,
    is_class_page,
    is_feedback_zip,
    is_report,
    is_unpacked,
    write_whole,
)
from grader.reporting import print_earlier
from grader.sites import Roster
from textfile import FileError, escape

# Most classes lack these rules, so their columns come last and move no other.
_OPTIONAL_RULES = ("classes", "own-cases", "touching", "near-miss", "code")


class Writers:
    """Passes each marked student to the outputs that were asked for."""

    def __init__(
        self,
        request: Request,
        casebook: Casebook,
        scheme: Scheme,
        roster: Roster | None,
        guard: Guard,
    ) -> None:
        """Check every output's path, or raise FileError."""
        self._casebook = casebook
        self._criteria = list(scheme.criteria)
        self._decisions = request.decisions
        self._new_rows: list[dict[str, str]] = []
        self._keeper = keeper = Keeper()
        self._sheet: Sheet | None = None
        self._feedback: Feedback | None = None
        self._unpacker: Unpacker | None = None
        self._upload: Upload | None = None
        self._page: ClassPage | None = None
        if request.sheet:
            rules = [rule for rule in scheme.points if rule not in _OPTIONAL_RULES]
            last = _last_columns(request, casebook, scheme)
            self._sheet = Sheet(request.sheet, rules, last, scheme.total, guard, keeper)
        if request.feedback:
            owners = [each.owner for each in casebook.enrolments]
            self._feedback = Feedback(request.feedback, owners, guard, keeper)
        if request.unpack:
            students = {id(e.student): e.student for e in casebook.enrolments}
            self._unpacker = Unpacker(request.unpack, list(students.values()), guard)
        if request.upload and request.decisions and roster:
            self._upload = Upload(request.upload, roster, guard, keeper)
            sentences = sentences_of(scheme.assignment)
            self._page = ClassPage(
                request.upload / "class.html", sentences, guard, keeper
            )
            guard.claim_to_add(request.decisions)
        guard.prepare()
        self.need_reports = bool(self._feedback or self._upload)
        self.page_path = self._page.path if self._page else None

    def add(self, index: int, marked: MarkedStudent, submission: Submission) -> None:
        """Take the marked student at this place in the class."""
        if self._feedback:
            self._feedback.write(index, marked.report(marked.enrolment.owner.name))
        if self._unpacker:
            self._unpacker.write(marked.enrolment.student, submission)
        if self._upload and self._page:
            self._page.add(marked, submission, self._upload.add(marked))
            holds = marked.settled.holds
            self._new_rows += self._casebook.rows_to_add(
                str(self._decisions), index, holds
            )
        if self._sheet:
            self._sheet.add(marked)

    def finish(self) -> None:
        """Write the files that are about the whole class."""
        if self._sheet:
            for absentee in self._casebook.absentees:
                self._sheet.add_absentee(absentee)
            self._sheet.write()
            self._sheet = None  # it is complete, whatever happens next
        if self._upload and self._page and self._decisions:
            content = with_rows_added(self._decisions, self._new_rows, self._criteria)
            if not self._decisions.exists() or self._decisions.read_bytes() != content:
                write_whole(self._decisions, content)
            self._page.write(self._casebook.absentees)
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
        if self._keeper.moved:
            print("\nYou may have edited these, so each is kept under another name.")
            print("An edit changes no mark. For that, use decisions.csv or --adjust.")
            for path, aside in self._keeper.moved:
                print(escape(f"  {path} is now {aside.name}"))


def _last_columns(request: Request, casebook: Casebook, scheme: Scheme) -> list[str]:
    """Return the sheet's columns that only some classes have."""
    columns = [rule for rule in _OPTIONAL_RULES if rule in scheme.points]
    if request.adjust or any(
        each.columns & {*ON_THE_MARK} for each in casebook.decided
    ):
        columns.append("adjustment")
    columns += scheme.criteria
    return [*columns, "days_late", "penalty"] if request.late_penalty else columns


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
    return (
        is_report(path)
        or is_unpacked(path)
        or is_feedback_zip(path)
        or is_class_page(path)
    )
