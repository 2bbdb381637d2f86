"""From the grader's mark to the one that is given: what is held, and what is decided.

Nothing here knows what the assignment is, or how a mark is made.
"""

from grader.deciding.adding_rows import with_rows_added
from grader.deciding.casebook import Casebook, Decided
from grader.deciding.decisions import Decision, read_decisions
from grader.deciding.holds import ON_THE_MARK, Hold, hold_on_the_program
from grader.deciding.settling import Policy, Settled, notes_on_lateness, settle

__all__ = [
    "ON_THE_MARK",
    "Casebook",
    "Decided",
    "Decision",
    "Hold",
    "Policy",
    "Settled",
    "hold_on_the_program",
    "notes_on_lateness",
    "read_decisions",
    "settle",
    "with_rows_added",
]
