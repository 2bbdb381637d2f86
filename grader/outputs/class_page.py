"""class.html: the page to decide from. It has no script, and loads nothing."""

import html
from collections import Counter
from pathlib import Path

from grader.finding import Absentee, Student, Submission, read_modules
from grader.outputs.keeping import Keeper
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.unpack import source_of
from grader.outputs.writing import Guard, first_line
from textfile import escape

_MARK_OF_OURS = "<!doctype html><!-- battleship-grade class page -->"
_BARS = 10
_MOST_BUGS = 5
_MOST_SOURCE = 200_000  # bytes that are shown for one student


class ClassPage:
    """Collects each student's part of the page, and writes it all at once."""

    def __init__(
        self, path: Path, rules: dict[str, str], guard: Guard, keeper: Keeper
    ) -> None:
        """Check the path, or raise FileError. `rules` says what each rule asks."""
        guard.claim_file(path, "a page", is_class_page)
        self.path = path
        self._rules = rules
        self._keeper = keeper
        self._out_of = 0.0
        self._marks: list[float] = []
        self._bugs: Counter[str] = Counter()
        self._held: list[str] = []  # the rows of a table
        self._students: list[str] = []

    def add(self, marked: MarkedStudent, submission: Submission, status: str) -> None:
        """Add a student. `status` says whether the mark is in the upload."""
        settled, number = marked.settled, len(self._students) + 1
        self._out_of = marked.out_of
        self._marks.append(settled.mark)
        self._bugs.update(marked.failed)
        name = f"<bdi>{_text(marked.who)}</bdi>"
        reasons = "".join(
            f"<div>{_text(hold.reason)}. <i>{_text(hold.advice)}.</i></div>"
            for hold in settled.holds
        )
        if settled.holds:
            link = f'<a href="#s{number}">{name}</a>'
            self._held.append(f"<tr><td>{link}<td>{settled.mark:g}<td>{reasons}")
        remarks = "".join(
            f"<div>{_text(remark)}</div>" for remark in marked.other_remarks
        )
        back = '<a href="#held">Back to the held students</a>' if settled.holds else ""
        report = marked.report(marked.enrolment.owner.name)
        self._students.append(
            f"<details id=s{number}{' class=held open' if settled.holds else ''}>"
            f"<summary><b>{name}</b>: {settled.mark:g} of {marked.out_of:g}, "
            f"{_text(status)}</summary>{reasons}{remarks}{back}<div class=pair>"
            f"<div>{_source(marked.enrolment.student, submission)}</div>"
            f"<div><h3>Report</h3>{_block(report.splitlines())}</div></div></details>"
        )

    def write(self, absentees: list[Absentee]) -> None:
        """Write the page, or raise FileError."""
        absent = [
            f"<li><bdi>{_text(each.person.name)}</bdi> ({_text(each.person.id)}): "
            f"{_text(each.note)}"
            for each in absentees
        ]
        style = Path(__file__).with_suffix(".css").read_text("utf-8")
        parts = [
            _MARK_OF_OURS,
            "<html lang=en><meta charset=utf-8><title>The class's marks</title>",
            '<meta name=viewport content="width=device-width, initial-scale=1">',
            "<meta http-equiv=Content-Security-Policy "
            "content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<style>{style}</style><h1>The class's marks</h1>",
            f'<nav><a href="#held">Held ({len(self._held)})</a>'
            f'<a href="#everyone">Everyone ({len(self._students)})</a>'
            f'<a href="#absent">No submission ({len(absent)})</a></nav><main>',
            f"<div class=pair><section>{self._histogram()}</section>",
            f"<section>{self._commonest_bugs()}</section></div>",
            self._held_students(),
            "<h2 id=everyone>Everyone</h2>",
            *self._students,
            "<h2 id=absent>No submission</h2>",
            f"<ul>{''.join(absent) or '<li>Nobody.'}</ul>",
            "</main></html>\n",
        ]
        self._keeper.write(self.path, "\n".join(parts).encode())

    def _histogram(self) -> str:
        """Draw a bar for each tenth of the total, and one for full marks."""
        step = self._out_of / _BARS
        counts = Counter(int(round(mark / step, 6)) for mark in self._marks)
        rows = []
        for bar in reversed(range(_BARS + 1)):
            label = f"{bar * step:.4g}"
            if bar < _BARS:
                label += f" to under {(bar + 1) * step:.4g}"
            width = 85 * counts[bar] / max(counts.values())
            rows.append(
                f"<tr><th scope=row>{label}"
                f'<td><span style="width:{width:.1f}%"></span>{counts[bar]}'
            )
        return f"<h2>Students by mark</h2><table class=bars>{''.join(rows)}</table>"

    def _commonest_bugs(self) -> str:
        """List the rules that the most students lost points on."""
        rows = [
            f"<tr><td>{count}<th scope=row>{rule}<td>{_text(self._rules[rule])}"
            for rule, count in self._bugs.most_common(_MOST_BUGS)
        ]
        table = _table(["students", "rule", "what it asks"], rows)
        return f"<h2>The commonest bugs</h2>{table if rows else '<p>There are none.'}"

    def _held_students(self) -> str:
        """List the students whose marks wait for a decision."""
        if not self._held:
            return "<h2 id=held>Held</h2><p>Nobody is held. The upload is ready."
        return (
            "<h2 id=held>Held</h2><p>These marks are not in the upload. Each has a "
            "row in decisions.csv, beside this page. "
            "Fill it in, and run the same command again."
            + _table(["student", "mark", "why, and what to write"], self._held)
        )


def is_class_page(path: Path) -> bool:
    """Tell whether a file is a page that the grader wrote."""
    return path.is_file() and first_line(path) == _MARK_OF_OURS


def _source(student: Student, submission: Submission) -> str:
    """Show the program that was marked, and then the student's other Python files."""
    files = (
        source_of(student, submission)
        if student.program
        else read_modules(student.folder)
    )
    if submission.program:
        path = submission.path or submission.program
        files.pop(path, None)
        files = {f"{path} (marked)": submission.files[submission.program]} | files
    parts, room = [], _MOST_SOURCE
    for name, content in files.items():
        parts.append(f"<h3><bdi>{_text(name)}</bdi></h3>")
        if len(content) > room:
            parts.append("<p>It is too large to show here. Use --unpack.")
            continue
        room -= len(content)
        # Only these endings count, so that the numbers are those of a traceback.
        lines = [line.decode(errors="surrogateescape") for line in content.splitlines()]
        parts.append(
            _block([f"{n:>4}  {line}" for n, line in enumerate(lines, start=1)])
        )
    return "".join(parts) or "<h3>No Python file</h3>"


def _table(titles: list[str], rows: list[str]) -> str:
    """Put rows under their titles."""
    header = "".join(f"<th scope=col>{title}" for title in titles)
    return f"<table class=lined><thead><tr>{header}<tbody>{''.join(rows)}</table>"


def _block(lines: list[str]) -> str:
    """Show lines in a box that the keyboard can reach and scroll."""
    text = "\n".join(map(_text, lines))
    return f"<pre tabindex=0>\n{text}</pre>"


def _text(text: str) -> str:
    """Make text stay text."""
    return html.escape(escape(text))
