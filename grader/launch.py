"""Start a student's program as `python PROGRAM` would, but within limits.

The runner gives this text to `python -S -c`, so no installed module can be found.
Its arguments are the program, the folder of its modules, and its seconds.
"""

import os
import site
import sys

MEMORY = 512 * 2**20
FILE_SIZE = 16 * 2**20

if sys.platform == "win32":

    def limit(seconds: int) -> None:
        """Join a job that limits memory, and that ends any child along with us."""
        import ctypes
        import struct

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with PROCESS_MEMORY, KILL_ON_JOB_CLOSE
        basic = struct.pack("qqINNINII", 0, 0, 0x100 | 0x2000, 0, 0, 0, 0, 0, 0)
        limits = basic.ljust(48, b"\0") + struct.pack("48x4N", MEMORY, 0, 0, 0)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # this process

else:

    def limit(seconds: int) -> None:
        """Limit memory and files, and processor time in case the runner is killed."""
        import resource

        for kind, most in (
            (resource.RLIMIT_AS, MEMORY),
            (resource.RLIMIT_FSIZE, FILE_SIZE),
            (resource.RLIMIT_CPU, seconds),
            (resource.RLIMIT_CORE, 0),
        ):
            try:
                resource.setrlimit(kind, (most, most))
            except (ValueError, OSError):  # not on offer, or lower already
                continue


def show_crash(kind: type[BaseException], error: BaseException, _: object) -> None:
    """Print a traceback without the frames of this file."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    if frames is None:  # a syntax error, which would lack this heading
        print("Traceback (most recent call last):", file=sys.stderr)
    sys.__excepthook__(kind, error.with_traceback(frames), frames)


def launch(program: str, home: str, seconds: str) -> None:
    """Run the program as the main module."""
    limit(int(seconds))
    site.setquit()  # exit() and quit(), which -S leaves out
    sys.argv = [program]
    sys.path[:1] = [os.path.dirname(program), home]
    sys.excepthook = show_crash
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = program
    with open(program, "rb") as file:
        code = compile(file.read(), program, "exec")
    exec(code, vars(module))


if __name__ == "__main__":
    launch(*sys.argv[1:])
