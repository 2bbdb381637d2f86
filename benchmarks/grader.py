"""Time the grader in a clean venv, against a serial loop over the same cases (Linux).

It only starts the grader as a process, since this file's name hides the package.
"""

import argparse
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STUDENT = ROOT / "tests" / "grader" / "student.py"
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}

# The kernel's figure for the grader alone, without the programs that it runs.
WITH_PEAK_MEMORY = """
import sys, grader.__main__
assert grader.__main__.main(sys.argv[1:]) == 0
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""
# `cases` leaves out those whose text is free, and the serial loop needs them all.
WRITE_ALL_CASES = """
import pathlib, sys, grader.assignment, grader.suite
folder = pathlib.Path(sys.argv[1])
for case in grader.suite.build_suite(grader.assignment.CSC_120):
    (folder / f"{case.name}.stdin").write_text(case.write_files(folder, case.name))
"""


def python(folder: Path, *arguments: object) -> str:
    """Run the venv's Python in the checkout, and return its output."""
    command = [str(each) for each in (folder / "venv/bin/python", *arguments)]
    return subprocess.check_output(command, cwd=ROOT, env=ENVIRONMENT, text=True)


def check(folder: Path, paths: list[Path]) -> tuple[float, float]:
    """Check these submissions; return the seconds, and the grader's peak in MiB."""
    started = time.perf_counter()
    output = python(folder, "-c", WITH_PEAK_MEMORY, "check", *paths)
    return time.perf_counter() - started, int(output.split()[-1]) / 1024


def serial_loop(folder: Path, students: list[Path]) -> float:
    """Run each program on each case, one after another, and return the seconds."""
    inputs = [each.read_bytes() for each in (folder / "cases").glob("*.stdin")]
    started = time.perf_counter()
    for student in students:
        for stdin in inputs:
            subprocess.run(
                [folder / "venv/bin/python", student / "battleship.py"],
                input=stdin,
                capture_output=True,
                cwd=folder / "cases",
                env=ENVIRONMENT,
            )
    return time.perf_counter() - started


def processor_seconds() -> float:
    """Return the processor time that our children have used so far."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def bookkeeping(folder: Path, count: int) -> float:
    """Time a class that has a roster and decisions, but no program to run."""
    place = folder / f"bookkeeping-{count}"
    (place / "up").mkdir(parents=True)
    roster = ["Student,ID,Section,Battleship (7)", "Points Possible,,,50"]
    decisions = ["student,change,comment"]
    with zipfile.ZipFile(place / "class.zip", "w") as download:
        for id in range(1000, 1000 + count):
            download.writestr(f"ames{id}ada_{id}_9{id}_essay.pdf", "")
            roster.append(f'"Ames{id}, Ada",{id},A,')
            decisions.append(f"{id},1,Read by hand")
    (place / "roster.csv").write_text("\n".join(roster))
    (place / "up" / "decisions.csv").write_text("\n".join(decisions))
    options = ["--roster", "roster.csv", "--upload", "up", "--csv", "marks.csv"]
    command = [folder / "venv/bin/python", ROOT / "grader", "check", "class.zip"]
    started = time.perf_counter()
    subprocess.run(
        [*map(str, command), *options], cwd=place, env=ENVIRONMENT, capture_output=True
    )
    seconds = time.perf_counter() - started
    assert len((place / "up" / "grades.csv").read_text().splitlines()) == count + 1
    return seconds


def measure(folder: Path, count: int) -> None:
    """Build a class of correct programs, and print the figures."""
    venv.create(folder / "venv", symlinks=True)
    (folder / "cases").mkdir()
    python(folder, "-c", WRITE_ALL_CASES, folder / "cases")
    students = [folder / "class" / str(number) for number in range(count)]
    for student in students:
        student.mkdir(parents=True)
        shutil.copy(STUDENT, student / "battleship.py")
    print(f"cores: {len(os.sched_getaffinity(0))}, load: {os.getloadavg()[0]:.1f}")

    alone, small = zip(*(check(folder, students[:1]) for _ in range(5)), strict=True)
    print(f"one submission: {statistics.median(alone):.2f} s")
    few, many = bookkeeping(folder, 300), bookkeeping(folder, 3000)
    print(f"bookkeeping for 3,000 / 300: {many / few:.1f} ({many:.1f} s / {few:.1f} s)")
    serial = serial_loop(folder, students[: count // 2])
    before = processor_seconds()
    seconds, peak = check(folder, [folder / "class"])
    print(f"cores kept busy: {(processor_seconds() - before) / seconds:.2f}")
    serial += serial_loop(folder, students[count // 2 :])
    times = f"{seconds:.1f} s / {serial:.1f} s"
    print(f"a class of {count} / a serial loop: {seconds / serial:.2f} ({times})")
    sizes = f"{peak:.1f} MiB / {max(small):.1f} MiB"
    print(f"peak memory, the class / one: {peak / max(small):.2f} ({sizes})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", type=int, nargs="?", default=100)
    students = parser.parse_args().students
    with tempfile.TemporaryDirectory() as name:
        measure(Path(name), students)
