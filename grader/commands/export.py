"""The `cases` and `gradescope` commands: the suite, for a runner elsewhere."""

import zipfile
from pathlib import Path

import textfile
from grader.assignment import Case, Scheme
from grader.commands.autograder import results
from grader.outputs import Guard, write_whole

# The folders that the autograder imports. Nothing in them can answer a guess.
_SHIPPED = (
    "assignment",
    "sites",
    "finding",
    "running",
    "deciding",
    "marking",
    "outputs",
    "reporting",
)
_SETUP = """\
#!/usr/bin/env bash
set -eu
[ -x /usr/bin/python3 ] || { apt-get update && apt-get install -y python3; }
/usr/bin/python3 -c 'import sys
if sys.version_info < (3, 10):
    sys.exit("Choose a base image with Python 3.10 or later, such as Ubuntu 22.04.")'
"""
_RUN = """\
#!/usr/bin/env bash
set -eu
cd "$(dirname "$0")"
mkdir -p results
# Whatever happens next, there are results.
cp source/unfinished.json results/results.json
cd source
# The system's Python comes first, since any user may run it.
PATH="/usr/bin:$PATH" exec python3 -B -E -m grader.commands.autograder ..
"""
_UNFINISHED = "The autograder did not finish. Please tell your instructor."


def write_cases(folder: Path, cases: list[Case]) -> int:
    """Write the cases that have one right output, in the course's layout.

    Return how many were written. The game with no guesses is left out, since the
    specification does not say what it should print. Raise FileError, and write nothing,
    if that would replace a file that is not from an earlier run.
    """
    guard = Guard(inputs=[])
    guard.claim_folder(folder)
    earlier = _files_of_earlier_cases(folder)
    chosen = [case for case in cases if case.expected and not any(case.also)]
    contents: dict[Path, bytes] = {}
    for number, case in enumerate(chosen, start=1):
        texts = case.texts(case.name)
        stdin = "".join(f"{name}\n" for name in texts)
        stem = f"test-{number:03}-{case.name}"
        files = {f"{stem}.stdin": stdin, f"{stem}.out": case.expected, **texts}
        for name, text in files.items():
            if text is not None:
                guard.claim_file(folder / name, "a case", lambda path: path in earlier)
                contents[folder / name] = text.encode()
    guard.prepare()
    for path, content in contents.items():
        write_whole(path, content)
    return len(chosen)


def _files_of_earlier_cases(folder: Path) -> set[Path]:
    """Return the four files of each case that an earlier run wrote into a folder.

    Such a case is known by its test-001-NAME.stdin, which holds just the two names
    NAME-placement.txt and NAME-guess.txt.
    """
    files: set[Path] = set()
    for stdin in folder.glob("test-*-*.stdin"):
        case_name = stdin.stem.split("-", maxsplit=2)[2]
        names = [f"{case_name}-placement.txt", f"{case_name}-guess.txt"]
        if stdin.is_file() and stdin.read_text("utf-8", "replace").split() == names:
            files.update([stdin, stdin.with_suffix(".out")])
            files.update(folder / name for name in names)
    return files


def write_autograder(path: Path, scheme: Scheme) -> None:
    """Write a zip file for Gradescope. The same scheme gives the same bytes."""
    files = {
        "setup.sh": _SETUP,
        "run_autograder": _RUN,
        "scheme.json": scheme.to_json(),
        "unfinished.json": results(scheme, _UNFINISHED),
        "textfile.py": Path(textfile.__file__).read_text("utf-8"),
    }
    package = Path(__file__).parent.parent
    sources = [package / "__init__.py", package / "commands" / "__init__.py"]
    sources.append(package / "commands" / "autograder.py")
    for folder in _SHIPPED:
        sources += sorted((package / folder).rglob("*.py"))
    for source in sources:
        files[source.relative_to(package.parent).as_posix()] = source.read_text("utf-8")
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts wherever we run
            mode = 0o100755 if text.startswith("#!") else 0o100644
            entry.external_attr = mode << 16  # where a zip keeps a Unix file's mode
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
