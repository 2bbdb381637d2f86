"""The files that a run writes: the sheet, the reports, the source and the upload.

Nothing here knows what the assignment is, or how a mark is made.
"""

from grader.outputs.feedback import Feedback, is_report
from grader.outputs.marked_student import MarkedStudent
from grader.outputs.sheet import RuleColumns, Sheet
from grader.outputs.unpack import Unpacker, is_unpacked
from grader.outputs.upload import Upload, count_of, is_feedback_zip
from grader.outputs.writing import Guard, blaming, write_whole

__all__ = [
    "Feedback",
    "Guard",
    "MarkedStudent",
    "RuleColumns",
    "Sheet",
    "Unpacker",
    "Upload",
    "blaming",
    "count_of",
    "is_feedback_zip",
    "is_report",
    "is_unpacked",
    "write_whole",
]
