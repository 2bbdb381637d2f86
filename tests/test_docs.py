"""The manual's examples, run."""

import doctest
import importlib
import re
import shlex
import subprocess
import sys

import pytest
from support import ROOT, environment, posix_only, run

README = (ROOT / "README.md").read_text(encoding="utf-8")


@posix_only
def test_the_readmes_game():
    command, shown = re.search(r"```console\n\$ (.*)\n([^`]*)```", README).groups()
    command = command.replace("python3", shlex.quote(sys.executable))
    played = subprocess.check_output(
        command, shell=True, cwd=ROOT, env=environment(), text=True
    )
    assert doctest.OutputChecker().check_output(shown, played, doctest.ELLIPSIS)


@pytest.mark.parametrize("page", ["batch.md", "classes.md"])
def test_the_examples_of_a_page(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = doctest.testfile(
        f"docs/{page}", False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert result.attempted > 0 and result.failed == 0


SOURCES = [
    *ROOT.glob("*.py"),
    *ROOT.glob("grader/**/*.py"),
    *ROOT.glob("twoplayer/**/*.py"),
]
MODULES_WITH_EXAMPLES = sorted(
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in SOURCES
    if ">>> " in path.read_text("utf-8")
)


@pytest.mark.parametrize("name", MODULES_WITH_EXAMPLES)
def test_the_examples_in_a_modules_docstrings(name):
    result = doctest.testmod(importlib.import_module(name))
    assert result.attempted > 0 and result.failed == 0


def test_each_of_the_three_classes_has_an_example():
    assert {"board", "gridpos", "ship"} <= set(MODULES_WITH_EXAMPLES)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize(
    "path",
    [p for p in sorted(ROOT.glob("benchmarks/*.py")) if p.stem[0] != "_"],
    ids=lambda p: p.stem,
)
def test_a_benchmark_answers_help(path):
    status, out, err = run([sys.executable, str(path), "--help"], PYTHONPATH="")
    assert (status, err) == (0, "") and out.startswith(f"usage: {path.name}")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(
        r"\]\(([\w./]*)#?([\w-]*)\)", page.read_text("utf-8")
    ):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [
                re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings
            ]


@pytest.mark.slow
@posix_only
def test_the_picture_is_of_the_game_as_it_is():
    status, drawn, errors = run([sys.executable, str(ROOT / "tests" / "picture.py")])
    is_current = drawn == (ROOT / "docs" / "turn.svg").read_text()  # too long to diff
    assert (status, errors, is_current) == (0, "", True)
