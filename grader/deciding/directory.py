"""Find whom a row of decisions means, by an id, a name or a path."""

from collections import defaultdict
from collections.abc import Sequence

from grader.finding import Absentee, Enrolment
from grader.sites import as_id, words_of
from textfile import escape


class Directory:
    """The ways to name each entry: an enrolment, or someone who has no submission.

    A group's name means all of its members, and a member's own id means only them.
    """

    def __init__(self, entries: Sequence[Enrolment | Absentee]) -> None:
        self._entries = entries
        # The earlier table that has a text decides. Each gives the entries' indexes.
        self._tables: list[dict[str, set[int]]] = [defaultdict(set) for _ in range(4)]
        for index, entry in enumerate(entries):
            ids, names = _ids_and_names(entry)
            for id in filter(None, ids):
                self._tables[0][escape(id)].add(index)
                self._tables[2][_loose_id(id)].add(index)
            for name in filter(None, names):
                self._tables[1][escape(name)].add(index)
                self._tables[3][_loose_name(name)].add(index)

    def find(self, text: str) -> list[int]:
        """Return the index of each entry that a text fits."""
        # Brightspace writes # before an id, and we write ' before some names.
        spellings = [text, text[1:]] if text[0] in "#'" and text[1:] else [text]
        for table, keys in zip(
            self._tables,
            (spellings, spellings, map(_loose_id, spellings), [_loose_name(text)]),
            strict=True,
        ):
            for key in keys:
                if key and key in table:
                    return sorted(table[key])
        return []

    def is_one_submission(self, indexes: list[int]) -> bool:
        """Tell whether these entries are one person, or the members of one group."""
        entries = [self._entries[index] for index in indexes]
        owners = {id(e.student if isinstance(e, Enrolment) else e) for e in entries}
        return len(owners) == 1

    def name_for(self, index: int, is_personal: bool) -> str:
        """Return a text that fits one enrolment or, unless personal, its group."""
        enrolment = self._entries[index]
        assert isinstance(enrolment, Enrolment)
        student, person = enrolment.student, enrolment.person
        texts = [student.id, student.name, str(student.path)]
        if enrolment.is_in_a_group:
            own = [person.other_id, person.id, person.name] if person else []
            texts = own if is_personal else texts[1:]
        texts = [escape(text) for text in texts if text]
        fitting = (text for text in texts if self.is_one_submission(self.find(text)))
        return next(fitting, texts[-1])


def _ids_and_names(entry: Enrolment | Absentee) -> tuple[list[str], list[str]]:
    """Return an entry's ids and names, from the download and from the roster."""
    ids, names = [], []
    if isinstance(entry, Enrolment):
        ids.append(str(entry.student.path))
        if not entry.is_in_a_group:  # A group's number may be a stranger's id.
            ids.append(entry.student.id)
        names.append(entry.student.name)
    if entry.person:
        ids += [entry.person.id, entry.person.other_id]
        names.append(entry.person.name)
    return ids, names


def _loose_id(text: str) -> str:
    """Return an id as a spreadsheet may leave it, so that 0071 and 71.0 are alike."""
    return as_id(text).lstrip("0").casefold()


def _loose_name(text: str) -> str:
    """Sort a name's words, so that `Ames, Ada` and `ada ames` are alike."""
    return " ".join(sorted(words_of(text)))
