"""Linux's Landlock, by which a process gives up its rights for good.

The numbers below come from https://docs.kernel.org/userspace-api/landlock.html. A
ruleset lists the rights that it takes away, and then gives some back for chosen paths.
"""

import ctypes
import os
import struct
import sys

from grader.running.inside.library import DEVICES, PACKAGE_FOLDERS

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # system calls
_NO_NEW_PRIVILEGES = 38  # an option of prctl
_PATH_BENEATH = 1  # a type of rule
_ONLY_THE_PATH = getattr(os, "O_PATH", 0)  # Other systems lack this flag of open().

_WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1 << 1, 1 << 2, 1 << 3, 1 << 14
_REMOVE_FOLDER, _REMOVE_FILE, _MAKE_FOLDER, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_MOVE = 1 << 13
_READING = _READ_FILE | _READ_FOLDER
_USING_A_FILE = _READ_FILE | _WRITE_FILE | _TRUNCATE
# In its own folder, a program may do all but run files, or make links and devices.
_USING_A_FOLDER = (
    _USING_A_FILE
    | _READ_FOLDER
    | _REMOVE_FOLDER
    | _REMOVE_FILE
    | _MAKE_FOLDER
    | _MAKE_FILE
    | _MOVE
)

# How many rights of each sort the kernel knows, from which version of Landlock on.
_FILE_RIGHTS = {1: 13, 2: 14, 3: 15, 5: 16, 9: 17}  # The last is for Unix sockets.
_NETWORK_RIGHTS = {4: 2, 10: 4}  # TCP, and then UDP
_SCOPES = {6: 2}  # abstract Unix sockets, and signals


def landlock_version() -> int:
    """Return the version of Landlock that this system offers, or 0 if it has none."""
    if sys.platform != "linux":
        return 0
    try:
        return _call(ctypes.CDLL(None, use_errno=True), _CREATE_RULESET, 0, 0, 1)
    except OSError:
        return 0


class Landlock:
    """Two rulesets, which both apply to a case.

    The first has some hundreds of rules, so it is made only once. It allows the library
    and `scratch`, which holds this program's cases. The second is made for each case,
    and takes away the right to write anywhere but in that case's own folder.
    """

    def __init__(self, library: list[str], shared: list[str], scratch: str) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        version = landlock_version()
        self._rights = _all_of(_FILE_RIGHTS, version)
        rules = dict.fromkeys(shared, _READ_FILE)
        for folder in library:
            rules.update(_rules_to_read(folder))
        rules[os.devnull] = _USING_A_FILE
        rules[scratch] = _USING_A_FOLDER
        network, scopes = _all_of(_NETWORK_RIGHTS, version), _all_of(_SCOPES, version)
        self._first = self._ruleset(rules, self._rights, network, scopes)

    def confine(self, folder: str) -> None:
        """Keep this process, and any that it may start, to a folder."""
        rules = dict.fromkeys(DEVICES, _USING_A_FILE) | {folder: _USING_A_FOLDER}
        second = self._ruleset(rules, self._rights & ~_READING)
        self._libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_long, (1, 0, 0, 0)))
        for ruleset in (self._first, second):
            _call(self._libc, _RESTRICT_SELF, ruleset, 0)
            os.close(ruleset)

    def _ruleset(
        self, rules: dict[str, int], rights: int, network: int = 0, scopes: int = 0
    ) -> int:
        """Return a ruleset that takes rights away, and gives back those in `rules`."""
        taken = struct.pack("=QQQ", rights, network, scopes)
        ruleset = _call(self._libc, _CREATE_RULESET, taken, len(taken), 0)
        for path, given in rules.items():
            try:
                file = os.open(path, _ONLY_THE_PATH)
            except OSError:  # What is not there needs no rule.
                continue
            rule = struct.pack("=Qi", given & rights, file)
            _call(self._libc, _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
            os.close(file)
        return ruleset


def _rules_to_read(path: str) -> dict[str, int]:
    """Allow a place of the library, entry by entry, since no rule can forbid one."""
    if not os.path.isdir(path):
        return {path: _READ_FILE}
    rules = {path: _READ_FOLDER}
    for entry in os.scandir(path):
        if entry.name not in PACKAGE_FOLDERS:
            rules[entry.path] = _READING if entry.is_dir() else _READ_FILE
    return rules


def _all_of(counts: dict[int, int], version: int) -> int:
    """Return a bit for each right of one sort that a version of Landlock knows.

    >>> bin(_all_of(_NETWORK_RIGHTS, 3)), bin(_all_of(_NETWORK_RIGHTS, 4))
    ('0b0', '0b11')
    """
    known = [count for since, count in counts.items() if since <= version]
    return (1 << max(known, default=0)) - 1


def _call(libc: ctypes.CDLL, *arguments: int | bytes) -> int:
    """Make a system call, and return its result or raise OSError."""
    values = [ctypes.c_long(a) if isinstance(a, int) else a for a in arguments]
    result: int = libc.syscall(*values)
    if result < 0:
        raise OSError(f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result
