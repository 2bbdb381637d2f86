"""Marks and bugs, as text for a student and as a sheet for an instructor."""

from grader.outputs.feedback import Feedback, is_report
from grader.outputs.sheet import Sheet
from grader.outputs.unpack import Unpacker, is_unpacked
from grader.outputs.upload import Upload, is_feedback_zip
from grader.outputs.writing import Guard, blaming, write_whole
from grader.reporting.bug_report import describe, how_to_repeat, in_a_line, paragraph
from grader.reporting.class_report import (
    print_earlier,
    print_roster,
    print_student,
    print_student_list,
    print_tally,
    repeat_remarks,
)
from grader.reporting.drawing import draw_grid
from grader.reporting.full_report import describe_classes, full_report, verdict
from grader.reporting.headings import heading, visible
from grader.reporting.losses import loss, losses
from grader.reporting.marked_student import MarkedStudent

__all__ = [
    "Feedback",
    "Guard",
    "MarkedStudent",
    "Sheet",
    "Unpacker",
    "Upload",
    "blaming",
    "describe",
    "describe_classes",
    "draw_grid",
    "full_report",
    "heading",
    "how_to_repeat",
    "in_a_line",
    "is_feedback_zip",
    "is_report",
    "is_unpacked",
    "loss",
    "losses",
    "paragraph",
    "print_earlier",
    "print_roster",
    "print_student",
    "print_student_list",
    "print_tally",
    "repeat_remarks",
    "verdict",
    "visible",
    "write_whole",
]
