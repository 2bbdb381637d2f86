"""What each course site sends and takes: its names, its roster and its upload."""

from grader.sites.brightspace import BRIGHTSPACE
from grader.sites.canvas import CANVAS
from grader.sites.known import SITES
from grader.sites.roster import MOST_STUDENTS, Roster, as_points, digits, read_roster
from grader.sites.site import Label, Match, People, Person, Site, words_of
from grader.sites.table import (
    MOST_TABLE_BYTES,
    SAVE_AS_UTF8,
    Row,
    Table,
    as_id,
    as_text,
    column_of,
    find_table,
    is_readable,
    parse_number,
    read_text,
)

__all__ = [
    "BRIGHTSPACE",
    "CANVAS",
    "MOST_STUDENTS",
    "MOST_TABLE_BYTES",
    "SAVE_AS_UTF8",
    "SITES",
    "Label",
    "Match",
    "People",
    "Person",
    "Roster",
    "Row",
    "Site",
    "Table",
    "as_id",
    "as_points",
    "as_text",
    "column_of",
    "digits",
    "find_table",
    "is_readable",
    "parse_number",
    "read_roster",
    "read_text",
    "words_of",
]
