"""The task, the marks and the bugs, in words for students and instructors."""

from grader.reporting.bug_report import describe, how_to_repeat, in_a_line, paragraph
from grader.reporting.class_report import (
    print_absentees,
    print_earlier,
    print_held,
    print_notes,
    print_student,
    print_student_list,
    print_tally,
)
from grader.reporting.drawing import draw_grid
from grader.reporting.full_report import describe_classes, full_report, verdict
from grader.reporting.handout import handout_text
from grader.reporting.headings import heading, visible
from grader.reporting.losses import loss, losses, of_points
from grader.reporting.summing_up import sum_up

__all__ = [
    "describe",
    "describe_classes",
    "draw_grid",
    "full_report",
    "handout_text",
    "heading",
    "how_to_repeat",
    "in_a_line",
    "loss",
    "losses",
    "of_points",
    "paragraph",
    "print_absentees",
    "print_earlier",
    "print_held",
    "print_notes",
    "print_student",
    "print_student_list",
    "print_tally",
    "sum_up",
    "verdict",
    "visible",
]
