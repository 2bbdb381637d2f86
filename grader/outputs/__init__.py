"""The files that a run writes: the sheet, the reports, the source and the upload.

Nothing here knows what the assignment is, or how a mark is made.
"""

from grader.outputs.class_page import ClassPage, is_class_page
from grader.outputs.feedback import Feedback, is_report
from grader.outputs.keeping import Keeper
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.sheet import Sheet
from grader.outputs.unpack import Unpacker, is_unpacked
from grader.outputs.upload import Upload, count_of, is_feedback_zip
from grader.outputs.writing import Guard, blaming, write_whole

__all__ = [
    "ClassPage",
    "Feedback",
    "Guard",
    "Keeper",
    "MarkedStudent",
    "Sheet",
    "Unpacker",
    "Upload",
    "blaming",
    "count_of",
    "is_class_page",
    "is_feedback_zip",
    "is_report",
    "is_unpacked",
    "write_whole",
]
