"""Zips, seen as folders. A file in a zip is unpacked only when it is read."""

import re
import stat
import tempfile
import unicodedata
import weakref
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from grader.finding.folders import (
    Entries,
    File,
    Folder,
    Skipped,
    UnopenableError,
    reading,
    sift,
)
from textfile import FileError

# The most entries, and the most unpacked bytes, that a zip may have.
NAMED_ZIP = 500_000, 32 * 2**30  # one that the user named
INNER_ZIP = 50_000, 512 * 2**20  # one that is found in a folder or in another zip
MOST_NESTING = 3

_ARCHIVE_ENDING = re.compile(r"\.(zipx?|7z|rar|tgz|tar(\.\w+)?)$", re.IGNORECASE)
_BLOCK = 2**16  # bytes
# Two of the bits in the flags of a zip's member.
_HAS_PASSWORD = 0x1
_NAME_IS_UTF8 = 0x800

# A member of a zip, after the parts of its path from the folder that is being listed.
_Member = tuple[list[str], zipfile.ZipInfo]


def is_zip(name: str) -> bool:
    """Tell whether a file is a zip, by its name."""
    return name.lower().endswith(".zip")


def is_archive(name: str) -> bool:
    """Tell whether a file is a zip or another kind of archive, by its name."""
    return _ARCHIVE_ENDING.search(name) is not None


def without_archive_ending(name: str) -> str:
    """Turn `ada.zip` or `ada.tar.gz` into `ada`."""
    return _ARCHIVE_ENDING.sub("", name)


def list_named_zip(path: Path) -> Entries:
    """List a zip that the user named, or raise UnopenableError."""
    with reading(str(path)):
        return _list_zip(path.open("rb"), str(path), NAMED_ZIP, 1)


def file_or_archive(name: str, file: File, depth: int) -> File | Folder:
    """Return a file as it is, or an archive as a folder."""
    if is_archive(name):
        listing = partial(_list_inner_archive, name, file, depth)
        return Folder(listing, is_archive=True, size=file.size)
    return file


def _list_inner_archive(name: str, file: File, depth: int) -> Entries:
    """List an archive that was found in a folder or in a zip."""
    most_bytes = INNER_ZIP[1]
    if not is_zip(name):
        raise UnopenableError("the archive is not a zip, so it cannot be opened")
    if depth > MOST_NESTING:
        raise UnopenableError(f"zips are nested over {MOST_NESTING} deep")
    if file.size > most_bytes:
        raise UnopenableError(f"the zip is over {most_bytes // 2**20:,} MiB")
    with reading(file.path):
        return _list_zip(_temporary_copy(file), file.path, INNER_ZIP, depth)


def _temporary_copy(file: File) -> IO[bytes]:
    """Copy a zip to the disk, since reading it means jumping about in it."""
    with ExitStack() as on_failure, file.open() as original:
        with _writing_a_copy(file):
            copy = on_failure.enter_context(tempfile.TemporaryFile(buffering=0))
        while block := original.read(_BLOCK):
            with _writing_a_copy(file):
                while block:  # a disk that is nearly full takes only a part
                    block = block[copy.write(block) :]
        on_failure.pop_all()
        return copy


@contextmanager
def _writing_a_copy(file: File) -> Iterator[None]:
    """Raise FileError if the temporary folder fails, which is no student's fault."""
    try:
        yield
    except OSError as error:
        cause = f"cannot copy it to the temporary folder: {error.strerror}"
        raise FileError(file.path, None, cause) from error


def _list_zip(
    file: IO[bytes], path: str, limits: tuple[int, int], depth: int
) -> Entries:
    """List a zip's top folder. The file is closed once nothing uses its entries."""
    try:
        archive = zipfile.ZipFile(file)
    except BaseException:
        file.close()
        raise
    weakref.finalize(archive, file.close)
    most_entries, most_bytes = limits
    members = archive.infolist()
    if len(members) > most_entries:
        raise UnopenableError(f"the zip has over {most_entries:,} entries")
    if sum(each.file_size for each in members) > most_bytes:
        raise UnopenableError(f"the zip unpacks to over {most_bytes // 2**20:,} MiB")
    with_parts = [(_path_parts(each), each) for each in members]
    return _list_members(archive, path, with_parts, depth)


def _list_members(
    archive: zipfile.ZipFile, path: str, members: list[_Member], depth: int
) -> Entries:
    """List one folder of a zip, given all the members in and below that folder."""
    entries: Entries = {}
    subfolders: dict[str, list[_Member]] = {}
    for (name, *rest), member in members:
        if rest:
            subfolders.setdefault(name, []).append((rest, member))
        elif stat.S_ISLNK(member.external_attr >> 16):  # the top half is a Unix mode
            entries[name] = Skipped("it is a link")
        elif name:
            opener = partial(_open_member, archive, member)
            file = File(member.file_size, opener, f"{path}/{name}")
            entries[name] = file_or_archive(name, file, depth + 1)
    for name, inner in subfolders.items():
        listing = partial(_list_members, archive, f"{path}/{name}", inner, depth)
        entries[name] = Folder(listing)
    return sift(entries)


def _path_parts(member: zipfile.ZipInfo) -> list[str]:
    """Split a member's path. A folder's path ends with an empty part."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _NAME_IS_UTF8:
        # macOS writes UTF-8 without saying so, and zipfile then reads code page 437.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, last = unicodedata.normalize("NFC", name).split("/")
    return [each for each in folders if each not in ("", ".")] + [last]


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Open a member of a zip, or raise UnopenableError."""
    if member.flag_bits & _HAS_PASSWORD:
        raise UnopenableError("the zip needs a password")
    # With other methods, zipfile cannot limit how much it unpacks at once.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UnopenableError("the zip is compressed by another method than Deflate")
    return archive.open(member)
