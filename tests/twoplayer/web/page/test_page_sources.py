"""The page's source files: their folders, their generated types, and their logic."""

import re
from pathlib import Path

import pytest
from browsing import need
from page_types import COMMAND, TYPES_FILE, types_js
from support import ROOT, run

PAGE = ROOT / "twoplayer" / "web" / "page"


def test_types_js_is_up_to_date(client):
    advice = f"types.js does not match the server's schemas. To mend it, run: {COMMAND}"
    assert TYPES_FILE.read_text(encoding="utf-8") == types_js(client), advice


def test_each_folder_imports_only_from_those_that_main_js_lists_after_it():
    main = (PAGE / "main.js").read_text(encoding="utf-8")
    order = re.findall(r"(?m)^//   (\w+)/", main)
    assert set(order) == {path.name for path in PAGE.iterdir() if path.is_dir()}
    for file in PAGE.glob("*/*.js"):
        allowed = order[order.index(file.parent.name) + 1 :]
        code = file.read_text(encoding="utf-8")
        # An import of a type is in a comment, and has no semicolon.
        imported = re.findall(r'from "\.\./(\w+)/.*";', code)
        assert set(imported) <= set(allowed), file


@pytest.mark.slow
def test_the_pages_pure_logic():
    tests = Path(__file__).parent.glob("*.test.js")
    status, output, _ = run([need("node"), "--test", *tests])
    assert status == 0, output
