"""The sandbox of macOS. It is used only where the self-test shows that it works."""

import ctypes

from grader.running.inside.library import DEVICES, PACKAGE_FOLDERS

# Of two rules that fit, the later one decides.
_PROFILE = """\
(version 1)
(deny default)
(allow file-read-metadata sysctl-read)
(allow signal (target self))
(allow file-read* file-map-executable {library}
  (subpath "/System/Library") (subpath "/usr/lib") (regex #"[.]dylib$"))
(deny file-read-data (regex #"/({packages})(/|$)"))
(allow file-read* file-write* {own} (subpath "/dev/fd"))
"""


class MacSandbox:
    """A profile that allows the library and one folder, and nothing else."""

    def __init__(self, library: list[str]) -> None:
        self._library = library

    def confine(self, folder: str) -> None:
        """Keep this process to a folder, or raise OSError."""
        profile = _PROFILE.format(
            library=_subpaths(self._library),
            packages="|".join(PACKAGE_FOLDERS),
            own=_subpaths([folder, *DEVICES]),
        )
        cause = ctypes.c_char_p()
        start = ctypes.CDLL(None).sandbox_init
        if start(profile.encode(), ctypes.c_uint64(0), ctypes.byref(cause)) != 0:
            raise OSError(f"sandbox_init: {(cause.value or b'').decode()}")


def _subpaths(paths: list[str]) -> str:
    r"""Name some paths, with all that lies below them, in the profile's language.

    >>> print(_subpaths(["/tmp/a", '/tmp/"b"']))
    (subpath "/tmp/a") (subpath "/tmp/\"b\"")
    """
    quoted = [path.replace("\\", "\\\\").replace('"', '\\"') for path in paths]
    return " ".join(f'(subpath "{path}")' for path in quoted)
