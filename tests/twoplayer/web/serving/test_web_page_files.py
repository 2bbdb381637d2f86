"""The page's files are served, and no others."""

import mimetypes

import pytest
from servers import (
    refusal,
    serving,
)
from support import ROOT

PAGE = ROOT / "twoplayer" / "web" / "page"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def test_each_file_is_served_with_its_type_whatever_the_system_says():
    for suffix in TYPES:
        mimetypes.add_type("text/plain", suffix)  # as the registry of Windows may
    files = {"/": PAGE / "index.html"}
    for file in PAGE.rglob("*.*"):
        files[f"/{file.relative_to(PAGE).as_posix()}"] = file
    del files["/package.json"]  # only Node.js reads it
    with serving() as client:
        for path, file in files.items():
            answer = client.get(path)
            assert answer.content == file.read_bytes(), path
            assert answer.headers["Content-Type"] == TYPES[file.suffix], path


@pytest.mark.parametrize(
    "path",
    [
        "/%00",
        "/%ff",
        "/%2e%2e",
        "/%2e%2e/limits.py",
        "/board/%2e%2e/%2e%2e/limits.py",
        "/board%2f..%2f..%2flimits.py",
        "/board%5c..%5c..%5climits.py",
        "/board",
        "/board/",
        "/package.json",
        pytest.param("/" + "x" * 999, id="long"),
    ],
)
def test_nothing_else_is_served(client, path):
    assert refusal(client.get(path)) == (404, "Not Found")
