"""Mark a made-up class, and draw docs/class.png from its page."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "twoplayer" / "web"))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from browsing import OFFLINE_FLAGS
from course import check, zipped
from planted import CORRECT, changed, with_bugs
from playwright.sync_api import sync_playwright
from support import ROOT, write

BUGS = "-1 wraps round", "a prompt", "no abs", "never over", "long ships pass"


def mark_the_class():
    programs = [changed("def main():", "def main()"), with_bugs("a crash on sunk")]
    programs += [CORRECT] * 9 + [with_bugs(bug) for bug in BUGS * 3]
    programs += [with_bugs(*BUGS[:count]) for count in (2, 3, 4, 5)]
    files = {"sample12_112_9300_battleship_final.py": CORRECT}
    roster = ["Student,ID,Section,Battleship (7)", "Points Possible,,,50"]
    for number, text in enumerate(programs, start=1):
        files[f"sample{number}_{100 + number}_{9000 + number}_battleship.py"] = text
        roster.append(f"Sample {number},{100 + number},A,")
    write("roster.csv", "\n".join(roster))
    check(write("class.zip", zipped(files)), "--roster", "roster.csv", "--upload", "up")


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.chdir(folder)
        mark_the_class()
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS
        )
        page = browser.new_page(viewport={"width": 1400, "height": 1350})
        page.goto(Path("up/class.html").resolve().as_uri())
        page.screenshot(path=ROOT / "docs" / "class.png")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
