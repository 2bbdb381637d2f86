"""What each course site sends and takes: its names, its roster and its upload."""

from grader.sites.canvas import CANVAS
from grader.sites.known import SITES, SITES_WITH_GRADEBOOK
from grader.sites.roster import Roster, read_roster
from grader.sites.site import Label, Match, Person, Site, people_called, words_of
from grader.sites.table import (
    Row,
    Table,
    column_of,
    find_table,
    parse_number,
    read_text,
)

__all__ = [
    "CANVAS",
    "SITES",
    "SITES_WITH_GRADEBOOK",
    "Label",
    "Match",
    "Person",
    "Roster",
    "Row",
    "Site",
    "Table",
    "column_of",
    "find_table",
    "parse_number",
    "people_called",
    "read_roster",
    "read_text",
    "words_of",
]
