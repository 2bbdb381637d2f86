"""Recognise a course site's download, and put each student's files together."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

from grader.finding.folders import Entries, Entry, File, Folder, Skipped
from grader.finding.program import programs_among
from grader.finding.search import is_module, is_program, walk, without_browsers_number
from grader.finding.zips import is_archive
from grader.sites import CANVAS, SITES, Label, People, Site


@dataclass(frozen=True)
class SentFile:
    """One entry of a download, with what its name tells."""

    label: Label
    entry: File | Folder


@dataclass(frozen=True)
class Download:
    """A site, and the entries that it has named."""

    site: Site
    sent_files: dict[str, SentFile]

    def by_student(self) -> list[list[SentFile]]:
        """Return each student's files, oldest first. Name and id must both agree."""
        students: dict[tuple[str, str], list[SentFile]] = {}
        for sent in self.sent_files.values():
            students.setdefault((sent.label.name, sent.label.id), []).append(sent)
        return [sorted(sent_files, key=_age) for sent_files in students.values()]


def read_download(site: Site, entries: Entries, people: People) -> Download:
    """Return those of a folder's entries that have this site's names."""
    usable = {
        name: entry
        for name, entry in entries.items()
        if not isinstance(entry, Skipped) and not site.reason_to_leave_out(name)
    }
    folders = [name for name, entry in usable.items() if is_plain_folder(entry)]
    files = [name for name, entry in usable.items() if not is_plain_folder(entry)]
    labels = site.read_names(files, folders, people)
    sent_files = {name: SentFile(labels[name], usable[name]) for name in sorted(labels)}
    return Download(site, sent_files)


def guess_download(entries: Entries, people: People) -> Download | None:
    """Return the download of the site that names the most entries, if it is one."""
    downloads = [read_download(site, entries, people) for site in SITES]
    download = max(downloads, key=lambda each: len(each.sent_files))
    if not download.sent_files:
        return None
    # Only Canvas's pattern is so loose that other names fit it by chance.
    if download.site is CANVAS and _merges_many_archives(download):
        return None
    # A student's own test_1_2_out.txt must not turn their folder into a class. So the
    # site must have named something that could hold code, or else every entry.
    for name, sent in download.sent_files.items():
        if isinstance(sent.entry, Folder) or ".py" in name:
            return download
    for name, entry in entries.items():
        is_other = name not in download.sent_files and not isinstance(entry, Skipped)
        if is_other and not download.site.reason_to_leave_out(name):
            return None
    return download


def is_plain_folder(entry: Entry) -> bool:
    """Tell whether an entry is a folder, and not a file or an archive."""
    return isinstance(entry, Folder) and not entry.is_archive


def folder_of(sent_files: list[SentFile]) -> Folder:
    """Return one student's work, with each file under the student's name for it."""
    attempts = _attempts(sent_files)
    if len(attempts) == 1:
        return attempts[0]
    return Folder(partial(_combine_attempts, attempts))


def describe_attempts(sent_files: list[SentFile]) -> list[str]:
    """Return a note on which attempt is graded, if there are several."""
    attempts = _attempts(sent_files)
    if len(attempts) == 1:
        return []
    graded = _newest_with_program(attempts)
    if graded is None:
        return [f"the newest files of {len(attempts)} attempts are graded"]
    if graded == len(attempts) - 1:
        return [f"the latest of {len(attempts)} attempts is graded"]
    return [
        f"the program is from attempt {graded + 1} of {len(attempts)}, "
        "with the newest copy of each other file"
    ]


def times_of_the_work(sent_files: list[SentFile]) -> list[datetime]:
    """Return the time of the attempt with the program, and of each later one."""
    times = list({sent.label.attempt: sent.label.time for sent in sent_files}.values())
    return (
        times[_newest_with_program(_attempts(sent_files)) or 0 :]
        if times[1:]
        else times
    )


def other_orders(sent_files: list[SentFile]) -> dict[str, Folder]:
    """If a time could not be read, return the work as if each attempt were the last."""
    times = {sent.label.attempt: sent.label.time for sent in sent_files}
    if len(times) == 1 or datetime.min not in times.values():
        return {}
    orders = {}
    for attempt in times:
        earlier = [sent for sent in sent_files if sent.label.attempt != attempt]
        last = [sent for sent in sent_files if sent.label.attempt == attempt]
        orders[attempt] = folder_of(earlier + last)
    return orders


def _age(sent: SentFile) -> tuple[datetime, str, int]:
    """Return what sorts a student's files from the oldest to the newest."""
    return sent.label.time, sent.label.attempt, sent.label.number


def _merges_many_archives(download: Download) -> bool:
    """Tell whether most of the students would have sent several different archives.

    Students rarely do that. It is more likely that hw_5_2301_ada.zip and
    hw_5_2302_bo.zip are two people's than that both are from Canvas's student 5.
    """
    students = download.by_student()
    with_several = 0
    for sent_files in students:
        names = {sent.label.file_names[0] for sent in sent_files}
        if len([name for name in names if is_archive(name)]) > 1:
            with_several += 1
    return with_several > len(students) / 2


def _attempts(sent_files: list[SentFile]) -> list[Folder]:
    """Return a folder for each attempt, oldest first."""
    by_attempt: dict[str, list[SentFile]] = {}
    for sent in sent_files:
        by_attempt.setdefault(sent.label.attempt, []).append(sent)
    return [Folder(partial(_list_attempt, each)) for each in by_attempt.values()]


def _list_attempt(sent_files: list[SentFile]) -> Entries:
    """List one attempt. Of two files with the same name, the later one counts."""
    entries: Entries = {}
    for sent in sent_files:
        if isinstance(sent.entry, Folder) and not sent.label.file_names:
            entries.update(sent.entry.list())
        for name in sent.label.file_names:
            entries[without_browsers_number(name)] = sent.entry
    return dict(sorted(entries.items()))


def _newest_with_program(attempts: list[Folder]) -> int | None:
    """Return the index of the newest attempt with a battleship.py, however spelt."""
    for index in reversed(range(len(attempts))):
        if any(is_program(found.path.name) for found in walk(attempts[index], [])):
            return index
    return None


def _combine_attempts(attempts: list[Folder]) -> Entries:
    """List the newest program, beside the newest copy of each other file."""
    graded = _newest_with_program(attempts)
    combined: Entries = {}
    for index, attempt in enumerate(attempts):
        entries = _where_the_code_is(attempt).list()
        if graded is not None and index < graded:
            # An older program must not be chosen for being better spelt.
            entries = {
                name: entry
                for name, entry in entries.items()
                if not is_program(name) and not is_archive(name)
            }
        combined = _lay_over(combined, entries)
    if graded is None and not _has_evident_program(Folder(lambda: combined)):
        # The student may have sent hw.py, and then hw_fixed.py in its place.
        for attempt in reversed(attempts):
            if _has_evident_program(attempt):
                return attempt.list()
    return combined


def _where_the_code_is(attempt: Folder) -> Folder:
    """Return the folder or zip that holds an attempt's code, or else the attempt."""
    files = list(walk(attempt, []))
    modules = [found for found in files if is_module(found.path.name)]
    code = programs_among(files) or modules
    return code[0].folder if code else attempt


def _has_evident_program(folder: Folder) -> bool:
    """Tell whether a folder has a file that would be graded."""
    return bool(programs_among(list(walk(folder, []))))


def _lay_over(older: Entries, newer: Entries) -> Entries:
    """Combine two listings. A newer file wins, and two folders are combined in turn."""
    combined = older | newer
    for name in older.keys() & newer.keys():
        old, new = older[name], newer[name]
        if isinstance(old, Folder) and isinstance(new, Folder) and not new.is_archive:
            combined[name] = Folder(partial(_list_both, old, new))
    return dict(sorted(combined.items()))


def _list_both(older: Folder, newer: Folder) -> Entries:
    """List two attempts' copies of a folder as one."""
    return _lay_over(older.list(), newer.list())
