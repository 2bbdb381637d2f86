"""The `handout` command: what students get, and what a copied solution would earn."""

import hashlib
import json
from pathlib import Path

import battleship
from grader.assignment import RULES, Scheme
from grader.commands.one_student import check_submission
from grader.commands.settings import Settings
from grader.finding import Submission
from grader.outputs import Guard, write_whole
from grader.reporting import handout_text, of_points
from grader.suite import handout_examples
from textfile import escape

_HANDOUT = "handout.md"
# The handout's last line, which a reader does not see. It has a checksum of all the
# files, by which a later run knows that nobody has edited them.
_LAST_LINE = "\n<!-- battleship-grade handout {} -->\n"


def write_handout(folder: Path, settings: Settings) -> None:
    """Write the task and its examples, or raise FileError and write nothing."""
    scheme = settings.scheme()
    example, faulty = handout_examples(scheme.assignment)
    placement, guesses = example.texts().values()
    files = {
        _HANDOUT: handout_text(scheme, example, faulty),
        "example-placement.txt": placement or "",
        "example-guess.txt": guesses or "",
        "example-output.txt": example.expected or "",
        "faulty-placement.txt": next(iter(faulty.texts().values())) or "",
        "faulty-output.txt": faulty.expected or "",
    }
    files[_HANDOUT] += _last_line(files)
    guard = Guard(inputs=[])
    guard.claim_folder(folder)
    is_unchanged = _is_an_unchanged_handout(folder, list(files))
    for name in files:
        guard.claim_file(folder / name, "an unchanged handout", lambda _: is_unchanged)
    guard.prepare()
    for name, text in files.items():
        write_whole(folder / name, text.encode())
    print(escape(f"wrote {folder / _HANDOUT}, and {len(files) - 1} example files"))
    usual = RULES[: RULES.index("random-games")]
    lacking = [
        r
        for r in usual
        if r not in scheme.points and not scheme.assignment.leaves_out(r)
    ]
    if lacking:
        print(
            "No case is possible for these rules, so they earn nothing: "
            f"{', '.join(lacking)}."
        )
    print(_what_a_copy_earns(scheme))


def _last_line(files: dict[str, str]) -> str:
    """Return the line that ends a handout with these files."""
    checksum = hashlib.sha256(json.dumps(files).encode()).hexdigest()
    return _LAST_LINE.format(checksum[:12])


def _is_an_unchanged_handout(folder: Path, names: list[str]) -> bool:
    """Tell whether a folder has these files just as an earlier run wrote them."""
    if not all((folder / name).is_file() for name in names):
        return False
    files = {name: (folder / name).read_text("utf-8", "replace") for name in names}
    whole = files[_HANDOUT]
    files[_HANDOUT] = whole[: -len(_last_line(files))]
    return whole == files[_HANDOUT] + _last_line(files)


def _what_a_copy_earns(scheme: Scheme) -> str:
    """Mark our own battleship.py, which stands for any solution found on the web."""
    program = Path(battleship.__file__)
    modules = "battleship board gridpos guesses placements process ship textfile"
    paths = [program.with_name(f"{name}.py") for name in modules.split()]
    # No tree is given, so `code` counts as earned: a copy may well keep to those rules.
    submission = Submission(program.name, files={p.name: p.read_bytes() for p in paths})
    result = check_submission(submission, scheme, in_full=False)
    # A solution of CSc 120 has the three classes.
    mark = round(result.mark + result.lost("classes"), 2)
    text = f"An unchanged CSc 120 solution would earn {of_points(mark, scheme.out_of)}."
    if mark > scheme.out_of / 2:
        text += (
            "\nWarning: that is over half, and many such solutions are public. "
            "To lower it, change the fleet."
        )
    return text
