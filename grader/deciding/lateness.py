"""How many days late a piece of work is."""

import math
from datetime import datetime, timedelta

from grader.finding import Enrolment


def days_late(enrolment: Enrolment, due: datetime | None) -> int | None:
    """Return the days begun since the work was due, or None if that is unknown."""
    student, person = enrolment.student, enrolment.person
    if student.late == "yes":  # Canvas says no more than this.
        return None
    if student.site and student.site.gives_times and due:
        if any(label.time == datetime.min for label in student.labels):
            return None
        # Work is on time until the minute of the deadline has ended.
        delays = [time.replace(second=0) - due for time in student.times]
        days = {max(0, math.ceil(delay / timedelta(days=1))) for delay in delays}
        # Only the instructor can say if a file sent after the program makes it late.
        return days.pop() if len(days) == 1 else None
    return person.days_late if person else 0
