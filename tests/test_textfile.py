import os
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import posix_only, write

import textfile
from textfile import FileError, fields, read_lines


def lines_of(content):
    return [line for _, line in read_lines(write("file.txt", content))]


@given(
    st.lists(st.text("a1 #\u00e9\u2028\x0c\U0001f6a2", min_size=1)),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]),
    st.booleans(),
)
def test_lines_survive_any_saving(lines, ending, encoding, final):
    text = "\ufeff" + ending.join(lines) + (ending if final and lines else "")
    assert lines_of(text.encode(encoding)) == lines


@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"]), st.binary())
def test_any_bytes_give_lines_or_a_cause(mark, data):
    try:
        assert not re.search("[\r\n\ufeff]", "".join(lines_of(mark + data)))
    except FileError as error:
        assert re.match(r"file.txt:\d+: damaged UTF-(16|32)", str(error))


@given(st.binary())
def test_bytes_that_are_not_utf8_are_kept(data):
    lines = lines_of(b"##" + data)
    expected = (b"##" + data).replace(b"\xef\xbb\xbf", b"").splitlines()
    assert [line.encode(errors="surrogateescape") for line in lines] == expected


@pytest.mark.parametrize(
    "line",
    [
        b"3\t4",
        b" 3   4 ",
        b"(3, 4)",
        b"[3;4]",
        b'"3","4"',
        b"'3' '4' # caf\xe9",
        b"3\xa04",
        "3\u00a04".encode(),
        "\u201c3\u201d \u201c4\u201d".encode(),
    ],
)
def test_separators(line):
    assert fields(*lines_of(line)) == ["3", "4"]


@pytest.mark.parametrize("ending", ["", "\n", "\r\n"])
def test_the_longest_line(ending):
    assert lines_of("x" * 4096 + ending) == ["x" * 4096]
    lines = read_lines(write("file.txt", "y" * 4096 + "\n" + "x" * 4097 + ending))
    assert next(lines) == (1, "y" * 4096)
    with pytest.raises(FileError, match=r"^file.txt:2: the line is longer than 4096"):
        next(lines)


@pytest.mark.parametrize("given", [True, False])
def test_the_largest_file(given):
    content = "a\r\nb".encode("utf-16")
    name, in_hand = ("none", content) if given else (write("file.txt", content), None)
    assert list(read_lines(name, 10, in_hand)) == [(1, "a"), (2, "b")]
    with pytest.raises(FileError, match=r":1: the file is over 9 bytes$"):
        next(read_lines(name, 9, in_hand))


def test_an_integer_may_have_one_sign():
    assert [textfile.parse_integer(each) for each in ("+3", "-3", "03")] == [3, -3, 3]
    with pytest.raises(ValueError, match="'--3' is not a whole number"):
        textfile.parse_integer("--3")


def test_a_quotation_is_short():
    assert textfile.quote("x" * 40) == repr("x" * 40)
    assert textfile.quote("x" * 41) == repr("x" * 40 + "...")


def test_exactly_the_control_characters_and_the_stand_ins_are_escaped():
    for code in range(256):
        character = chr(code)
        is_unsafe = unicodedata.category(character) == "Cc" and character != "\t"
        assert textfile.escape(character) == (
            rf"\x{code:02x}" if is_unsafe else character
        )
    not_text = bytes([0x80, 0xFF]).decode(errors="surrogateescape")
    assert textfile.escape(not_text + "\udd00\udc7f") == "\\x80\\xff\udd00\udc7f"


@posix_only
def test_a_pipe_has_no_size_but_is_refused_past_the_limit_too():
    reader, writer = os.pipe()
    os.write(writer, b"one\ntwo\nthree\n")
    os.close(writer)
    with pytest.raises(FileError) as refusal:
        list(read_lines(f"/dev/fd/{reader}", 8))
    os.close(reader)
    assert (refusal.value.line, refusal.value.cause) == (1, "the file is over 8 bytes")
