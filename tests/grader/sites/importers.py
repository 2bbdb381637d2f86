"""Small models of what each site does with an upload.

Each takes a file, changes a model of the gradebook, and fails where the site would
refuse the file or would make something new.
"""

import csv
import re
import zipfile
from datetime import datetime


def _rows(path, **dialect):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.reader(file, **dialect))


def _members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def canvas_marks(path, marks):
    """Follow gradebook_importer.rb. `marks` is by assignment's id, then by user."""
    header, *rows = _rows(path)
    assert len(header) > 3 and "Student" in header[0] and "ID" in header[1]
    assert "Section" in header[2], "with no SIS columns, Section must be the third"
    for column, title in enumerate(header[3:], start=3):
        assignment = marks[re.fullmatch(r".* \((\d+)\)", title)[1]]
        for row in rows:
            assert "Points Possible" not in row[0], "this would change the maximum"
            assert row[1] in assignment, "this would be an unknown student"
            assignment[row[1]] = row[column]  # a blank cell erases


def canvas_comments(path, uploads):
    """Follow the re-upload of submissions. `uploads` names each (user, attachment).

    Return each user's comment: the name that they see, and the content.
    """
    comments = {}
    for name, content in _members(path).items():
        user, attachment = [part for part in name.split("_") if part.isdigit()][:2]
        comments[user] = uploads[user, attachment], content
    return comments


def moodle_marks(path, participants, words, maximum):
    """Follow importgradeslib.php. `words` is the site's text in some language."""
    header, *rows = _rows(path, escapechar="\\")
    for row in rows:
        cells = dict(zip(header, row, strict=True))
        person = participants[cells[words["id"]][len(words["participant"]) :]]
        known = datetime.fromisoformat(cells[words["modified"]])
        assert known.tzinfo, "Moodle would read this in the server's time zone"
        if person["modified"] > known.timestamp() + 60:
            continue  # Moodle's own grade is newer
        grade = cells[words["grade"]]
        if grade and 0 <= float(grade) <= maximum:
            person["grade"] = float(grade)
        if words["comments"] in cells:
            person["comment"] = cells[words["comments"]]


def moodle_feedback(path):
    """Follow importziplib.php, and return each participant's file."""
    files = {}
    for name, content in _members(path).items():
        folder, _ = name.split("/")
        _, participant, kind, plugin = folder.split("_")[:4]
        assert participant.isdigit() and (kind, plugin) == ("assignsubmission", "file")
        files[participant] = content
    return files


def brightspace_marks(path, marks):
    """Follow D2L's "Importing grades". `marks` is by item, then by OrgDefinedId."""
    header, *rows = _rows(path)
    assert header[-1] == "End-of-Line Indicator"
    for row in rows:
        assert row[-1] == "#"
        cells = dict(zip(header[:-1], row[:-1], strict=True))
        student = cells.pop("OrgDefinedId").removeprefix("#")
        cells.pop("Username", None)
        for title, mark in cells.items():  # names and e-mail addresses would fail here
            item = marks[re.fullmatch(r"(.+) Points Grade( <.*>)?", title)[1]]
            assert student in item
            item[student] = mark


def brightspace_feedback(path, folders):
    """Follow "Add Feedback Files", and return the file in each folder."""
    files = {}
    for name, content in _members(path).items():
        folder, _ = name.split("/")
        assert folder in folders
        files[folder] = content
    return files
