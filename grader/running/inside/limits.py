"""The limits that the system holds a program to."""

import sys

MEMORY = 512 * 2**20  # bytes, beyond what Python has taken before the program starts
FILE_SIZE = 4 * 2**20
OPEN_FILES = 64

if sys.platform == "win32":
    import ctypes
    import struct

    def set_limits(seconds: int) -> None:
        """Join a job that limits memory, and that ends any child along with us."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with PROCESS_MEMORY, KILL_ON_JOB_CLOSE
        basic = struct.pack("qqINNINII", 0, 0, 0x100 | 0x2000, 0, 0, 0, 0, 0, 0)
        limits = basic.ljust(48, b"\0") + struct.pack("48x4N", MEMORY, 0, 0, 0)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # this process

else:
    import resource

    def set_limits(seconds: int) -> None:
        """Limit memory and files, and processor time in case nobody ends the run."""
        for kind, most in (
            (resource.RLIMIT_AS, _address_space() + MEMORY),
            # One byte more is let through, so that the runner sees the limit broken.
            (resource.RLIMIT_FSIZE, FILE_SIZE + 1),
            (resource.RLIMIT_NOFILE, OPEN_FILES),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            try:
                resource.setrlimit(kind, (most, most))
            except (ValueError, OSError):  # not on offer, or lower already
                continue

    def _address_space() -> int:
        """Return the bytes reserved so far. Free-threaded Python starts at 1 GiB."""
        try:
            with open("/proc/self/statm", "rb", buffering=0) as file:
                return int(file.read().split()[0]) * resource.getpagesize()
        except OSError:  # Only Linux has this file.
            return 0
