"""The audit hook, which keeps a program to its own folder on every system.

Python calls the hook before it opens a file, starts a process and so on. The events are
listed at https://docs.python.org/3/library/audit_events.html. The hook stops accidents
and plain cheating, and says what it refused. It is no wall, since some C code raises no
event, and since it lives in the very process that it watches.
"""

import os
import sys

from grader.running.inside.library import DEVICES, PACKAGE_FOLDERS

# Each act completes a sentence that starts with "your program tried to".
READ = "read a file outside its folder"
WRITE = "change or remove a file outside its folder"
LEAVE = "leave its folder"
LINK = "make a link to a file"
NETWORK = "use the network"
START = "start another process"
SIGNAL = "reach another process"
NATIVE = "call code that is not Python"
ACTS = (READ, WRITE, LEAVE, LINK, NETWORK, START, SIGNAL, NATIVE)

# In the log, each entry starts with one of these letters and ends with a zero byte.
OPENED, REFUSED = "o", "r"
_MOST_OPENED = 20

_NEVER = {
    LINK: "os.link os.symlink _winapi.CreateJunction",
    NETWORK: "socket.bind socket.connect socket.sendto socket.sendmsg "
    "socket.getaddrinfo socket.gethostbyname socket.gethostbyaddr socket.getnameinfo "
    "socket.sethostname _winapi.CreateNamedPipe",
    START: "os.fork os.forkpty os.exec os.posix_spawn os.spawn os.system os.startfile "
    "subprocess.Popen _posixsubprocess.fork_exec _winapi.CreateProcess "
    "cpython.PyInterpreterState_New",
    SIGNAL: "os.killpg sys.remote_exec syslog.syslog "
    "_winapi.OpenProcess _winapi.TerminateProcess",
    NATIVE: "ctypes.dlsym ctypes.dlsym/handle ctypes.call_function "
    "sqlite3.load_extension",
    READ: "winreg.OpenKey winreg.ConnectRegistry",
    WRITE: "winreg.CreateKey winreg.DeleteKey winreg.SetValue winreg.SaveKey",
}
_ALWAYS_REFUSED = {event: act for act in _NEVER for event in _NEVER[act].split()}
# These change the file that their first argument names.
_CHANGES = {
    *("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "_winapi.CreateFile"),
    *("os.chmod", "os.chown", "os.chflags", "os.utime"),
    *("os.setxattr", "os.removexattr", "shutil.rmtree"),
}
_WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_AF_UNIX = 1


class Hook:
    """Judges each event, and writes down what the program opens and is refused.

    Paths are judged by their text. That is sound because the program's folder has no
    link in it, and the program may neither make one nor leave the folder.
    """

    def __init__(self, folder: str, library: list[str], log: int) -> None:
        self._folder = os.path.normcase(folder)
        self._library = [os.path.normcase(each) for each in library]
        self._log = log
        self._opened: set[str] = set()
        self._refused: set[str] = set()

    def install(self) -> None:
        """Watch this process from now on. This cannot be undone."""
        sys.addaudithook(self._hear)
        os.system = _missing_command
        if sys.platform != "win32":
            # Before Python 3.14, this way to start a process raises no event.
            import _posixsubprocess

            _posixsubprocess.fork_exec = lambda *_: self._refuse(START)  # type: ignore

    def _hear(self, event: str, arguments: tuple[object, ...]) -> None:
        """Take one event, and raise an error if it is not allowed."""
        act = self._forbidden_act(event, *arguments)
        if act:
            # `hasattr(library, name)` must get an answer, as ctypes.util asks that.
            is_a_lookup = event == "ctypes.dlsym"
            self._refuse(act, AttributeError if is_a_lookup else PermissionError)

    def _refuse(self, act: str, error: type[Exception] = PermissionError) -> None:
        """Write down an act, and raise the error that the program sees."""
        if act not in self._refused:
            self._refused.add(act)
            os.write(self._log, f"{REFUSED}{act}\0".encode())
        raise error(f"the grader does not let a program {act}")

    def _forbidden_act(
        self, event: str, first: object = None, second: object = None, *rest: object
    ) -> str:
        """Return the act that an event amounts to, or "" if it is allowed."""
        if event == "open":
            return self._judge_open(first, second, rest[0])
        if event in ("os.listdir", "os.scandir", "os.getxattr", "os.listxattr"):
            return "" if self._may_read(first) else READ
        if event in _CHANGES:
            # A number stands for an open file, which may be one of the library's.
            is_unknown = isinstance(first, int) and event != "os.truncate"
            return WRITE if is_unknown or not self._stays_inside(first) else ""
        if event in ("os.rename", "_winapi.CopyFile2"):
            is_inside = self._stays_inside(first) and self._stays_inside(second)
            return "" if is_inside else WRITE
        if event == "sqlite3.connect":
            is_a_uri = str(first).startswith("file:")
            return WRITE if is_a_uri or not self._is_own(first) else ""
        if event == "os.chdir":
            return "" if self._is_own(first) else LEAVE
        if event in ("os.kill", "resource.prlimit"):
            return "" if first in (0, os.getpid()) else SIGNAL
        if event == "socket.__new__":  # asyncio talks to itself through a local pair.
            return "" if second == _AF_UNIX else NETWORK
        if event == "ctypes.dlopen":  # None stands for Python itself.
            return "" if first is None else NATIVE
        if event == "import":  # The event names a file only for a compiled module.
            return "" if second is None or self._is_in_library(second) else NATIVE
        return _ALWAYS_REFUSED.get(event, "")

    def _judge_open(self, path: object, mode: object, flags: object) -> str:
        """Judge open(), or os.open(), which has None for its mode."""
        if mode == "r" and isinstance(path, str):
            self._note_opened(path)
        if path in DEVICES:
            return ""
        if self._stays_inside(path) if mode is None else self._is_own(path):
            return ""
        if isinstance(flags, int) and flags & _WRITING_FLAGS:
            return WRITE
        # An open folder could serve as the dir_fd of a later call, so none is given.
        if self._is_in_library(path) and not os.path.isdir(_text_of(path)):
            return ""
        return READ

    def _note_opened(self, path: str) -> None:
        """Write down a file that the program tries to read, unless it is a module."""
        is_new = path not in self._opened and len(self._opened) < _MOST_OPENED
        if is_new and not path.endswith((".py", ".pyc")):
            self._opened.add(path)
            os.write(self._log, os.fsencode(f"{OPENED}{path}\0"))

    def _may_read(self, path: object) -> bool:
        """Tell whether a path is in the program's folder or the standard library."""
        return self._is_own(path) or self._is_in_library(path)

    def _is_own(self, path: object) -> bool:
        """Tell whether a path is in the program's folder."""
        return _is_below(_text_of(path), self._folder)

    def _stays_inside(self, path: object) -> bool:
        """Tell whether a path is the program's own, wherever in its folder it starts.

        Many functions of `os` take a dir_fd, which is the folder to start from, and not
        every event tells it. At worst it is the top of the program's folder.
        """
        return _is_below(os.path.join(self._folder, _text_of(path)), self._folder)

    def _is_in_library(self, path: object) -> bool:
        """Tell whether a path is in the standard library, and not in a package."""
        text = _text_of(path)
        if any(name in PACKAGE_FOLDERS for name in text.lower().split(os.sep)):
            return False
        return any(_is_below(text, folder) for folder in self._library)


def _text_of(path: object) -> str:
    """Return a path as tidy text. None, or an open file's number, counts as "."."""
    if isinstance(path, str | bytes | os.PathLike):
        return os.path.normpath(os.fsdecode(path))
    return os.curdir


def _is_below(path: str, folder: str) -> bool:
    """Tell whether a path is a folder, or lies inside it."""
    whole = os.path.normcase(os.path.abspath(path))
    return whole == folder or whole.startswith(folder + os.sep)


def _missing_command(command: object) -> int:
    """Stand in for os.system, so that os.system("clear") costs a student nothing."""
    return 1 if os.name == "nt" else 127 << 8  # the shell's "command not found"
