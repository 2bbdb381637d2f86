"""From the grader's mark and the instructor's decisions to the mark that is given."""

from dataclasses import dataclass, field
from datetime import datetime

from grader.deciding.casebook import Decided
from grader.deciding.decisions import KEEP, Decision
from grader.deciding.holds import ON_THE_MARK, Hold
from grader.deciding.lateness import days_late
from grader.finding import Enrolment, Student
from grader.sites import Roster, as_points
from textfile import FileError


@dataclass(frozen=True)
class Policy:
    """What holds for the whole class."""

    out_of: float  # with the criteria
    criteria: dict[str, float]  # the points of each that is marked by hand
    late_penalty: float = 0  # percent of the total, for each day begun
    due: datetime | None = None
    replaces_marks: bool = False
    roster: Roster | None = None


@dataclass
class Settled:
    """A student's mark, how it came about, and what still stands in its way."""

    mark: float
    sentences: list[str] = field(default_factory=list)  # for the report
    holds: list[Hold] = field(default_factory=list)
    cells: dict[str, float] = field(default_factory=dict)  # for the sheet, by column
    keeps_the_gradebooks: bool = False  # If so, this mark is not given at all.


def settle(
    enrolment: Enrolment,
    decided: Decided,
    mark: float,
    doubts: list[Hold],
    policy: Policy,
) -> Settled:
    """Apply the decisions to the grader's mark, about which it had these doubts."""
    settled = Settled(mark, holds=list(doubts))
    if "mark" in decided.values:
        settled.cells["adjustment"] = round(decided.values["mark"] - mark, 2)
        settled.mark = decided.values["mark"]
        settled.sentences.append(
            f"Your instructor has set the mark to {settled.mark:g}."
        )
        settled.sentences += [comment for _, comment in decided.changes if comment]
    else:
        _add_criteria(settled, decided, policy)
        _take_off_the_penalty(settled, enrolment, decided, policy)
        _add_changes(settled, decided)
        _keep_within_the_total(settled, policy.out_of)
    settled.holds += _holds_of_the_site(enrolment, decided, settled, policy)
    settled.holds = [h for h in settled.holds if decided.columns.isdisjoint(h.columns)]
    settled.holds += _holds_on_new_work(decided)
    if enrolment.doubt:
        advice = "Write the id of whose it is under roster, or `none`"
        settled.holds.insert(0, Hold(enrolment.doubt, advice))
    settled.keeps_the_gradebooks = KEEP in decided.columns
    if settled.keeps_the_gradebooks or _needs_no_mark(
        enrolment, decided, policy.roster
    ):
        settled.holds = []
    return settled


def _needs_no_mark(
    enrolment: Enrolment, decided: Decided, roster: Roster | None
) -> bool:
    """Tell whether a student is excused, or the work is nobody's on the roster."""
    if roster and enrolment.person:
        return bool(roster.reason_not_to_mark(enrolment.person))
    return "roster" in decided.columns and bool(enrolment.reason_for_no_upload)


def _add_criteria(settled: Settled, decided: Decided, policy: Policy) -> None:
    """Add the points that are given by hand."""
    for criterion, most in policy.criteria.items():
        if criterion in decided.values:
            points = settled.cells[criterion] = decided.values[criterion]
            settled.mark += points
            sentence = f"{criterion}: {points:g} of {most:g}, from your instructor."
        else:
            advice = f"Write 0 to {most:g} under {criterion}"
            settled.holds.append(
                Hold(f"no points for {criterion} yet", advice, (criterion,))
            )
            sentence = (
                f"{criterion}: not yet marked. Your instructor gives up to {most:g}."
            )
        settled.sentences.append(sentence)


def _take_off_the_penalty(
    settled: Settled, enrolment: Enrolment, decided: Decided, policy: Policy
) -> None:
    """Take off a part of the total for each day begun."""
    if not policy.late_penalty:
        return
    days = decided.values.get("days_late", days_late(enrolment, policy.due))
    if days is None:
        advice = "Write the days begun under days_late, or 0 for no penalty"
        reason = "the work is late, or may be, by an unknown time"
        settled.holds.append(Hold(reason, advice, ("days_late",), is_personal=True))
        return
    penalty = round(policy.out_of * min(days * policy.late_penalty, 100) / 100, 2)
    settled.cells |= {"days_late": days, "penalty": penalty}
    settled.mark -= penalty
    if days:
        settled.sentences.append(
            f"{days:g} {'day' if days == 1 else 'days'} late: -{penalty:g}. Each day "
            f"begun costs {policy.late_penalty:g}% of the total."
        )


def _add_changes(settled: Settled, decided: Decided) -> None:
    """Add each change, with its comment."""
    for points, comment in decided.changes:
        if points is not None:
            settled.mark += points
            adjustment = settled.cells.get("adjustment", 0) + points
            settled.cells["adjustment"] = round(adjustment, 2)
        if points:
            settled.sentences.append(
                f"Your instructor's change: {points:+g}. {comment}"
            )
        elif comment:
            settled.sentences.append(f"From your instructor: {comment}")


def _keep_within_the_total(settled: Settled, out_of: float) -> None:
    """Keep the mark between 0 and the total, and say so if that changes it."""
    unlimited = round(settled.mark, 2)
    settled.mark = float(max(0, min(unlimited, out_of)))
    if settled.mark != unlimited:
        sentence = f"That makes {unlimited:g}, but a mark runs from 0 to {out_of:g}."
        settled.sentences.append(sentence)


def _holds_of_the_site(
    enrolment: Enrolment, decided: Decided, settled: Settled, policy: Policy
) -> list[Hold]:
    """Return what the roster says against giving this mark."""
    roster, person = policy.roster, enrolment.person
    if roster is None or person is None:
        return []
    holds = [Hold(person.doubt, is_personal=True)] if person.doubt else []
    other = roster.mark_of(person)
    is_the_same = roster.has_this_mark(
        person, roster.scaled(settled.mark, policy.out_of)
    )
    # A decision replaces only a mark that was there to be seen when it was made.
    was_seen = any(
        seen is None or as_points(seen) == as_points(other)
        for seen in decided.marks_seen
    )
    if other and not (is_the_same or was_seen or policy.replaces_marks):
        reason = f"the gradebook already has another mark, {other}"
        advice = (
            "In the student's last row, write 0 under change to replace it, or `keep` "
            "under mark. --replace replaces everyone's"
        )
        holds.append(Hold(reason, advice, columns=(), is_personal=True))
    return holds


def _holds_on_new_work(decided: Decided) -> list[Hold]:
    """Hold work that has replaced the work on which something was decided."""
    lacking = decided.on_earlier_work - decided.on_this_work
    if not lacking or decided.on_this_work.intersection(ON_THE_MARK):
        return []
    columns = ", ".join(sorted(lacking))
    reason = f"the files have changed since you filled in {columns}, so that is ignored"
    return [Hold(reason, "Decide again in the new row, or write 0 under its change")]


def notes_on_lateness(
    students: list[Student], rows: list[Decision], policy: Policy
) -> list[str]:
    """Say what the options about lateness cannot do, or raise FileError."""
    if not policy.late_penalty:
        is_given = any(row.values.get("days_late") for row in rows)
        return ["days_late costs nothing without --late-penalty."] if is_given else []
    timed = [each for each in students if each.site and each.site.gives_times]
    if timed and not policy.due:
        cause = "this site does not say who is late, so --late-penalty needs --due"
        raise FileError(str(timed[0].path.parent), None, cause)
    notes = []
    if policy.due and not timed:
        notes.append("--due is not used, since this download has no times in it.")
    is_told = policy.roster is not None or any(each.late for each in students)
    if not timed and not (is_told and any(each.site for each in students)):
        notes.append(
            "nothing here says who is late, so only days_late brings a penalty."
        )
    return notes
