"""What Unix and Windows each need before the game can take over a terminal.

`prepared` gives line editing with no history, where the Up key would show the
other player's placing. It yields whether escape codes can be used.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes

    _STDOUT = -11
    _ESCAPE_CODES = 0x0005  # processed output, and virtual terminal processing

    @contextmanager
    def prepared(
        leave: Callable[[], None], come_back: Callable[[str], None]
    ) -> Iterator[bool]:
        """Switch escape codes on and history off. Windows has no Ctrl-Z to handle."""
        kernel = ctypes.windll.kernel32
        kernel.GetStdHandle.restype = ctypes.c_void_p
        screen = ctypes.c_void_p(kernel.GetStdHandle(_STDOUT))
        mode = ctypes.c_uint32()
        escapes = kernel.GetConsoleMode(screen, ctypes.byref(mode)) and (
            kernel.SetConsoleMode(screen, mode.value | _ESCAPE_CODES)
        )
        # CONSOLE_HISTORY_INFO: its size in bytes, lines kept, buffers, flags.
        history = (ctypes.c_uint32 * 4)(16)
        has_history = kernel.GetConsoleHistoryInfo(history)
        if has_history:
            kernel.SetConsoleHistoryInfo((ctypes.c_uint32 * 4)(16, 0, *history[2:]))
        try:
            yield bool(escapes)
        finally:
            if has_history:
                kernel.SetConsoleHistoryInfo(history)
            if escapes:
                kernel.SetConsoleMode(screen, mode.value)

else:
    import termios

    @contextmanager
    def prepared(
        leave: Callable[[], None], come_back: Callable[[str], None]
    ) -> Iterator[bool]:
        """Make signals end the game tidily, and call the two functions round Ctrl-Z."""
        typed_so_far = _start_line_editing()
        users_modes = termios.tcgetattr(sys.stdin)

        def suspend(number: int, frame: object) -> None:
            our_modes = termios.tcgetattr(sys.stdin)
            termios.tcsetattr(sys.stdin, termios.TCSANOW, users_modes)
            leave()
            signal.signal(number, signal.SIG_DFL)
            os.kill(os.getpid(), number)  # returns when the user types `fg`
            signal.signal(number, suspend)
            termios.tcsetattr(sys.stdin, termios.TCSANOW, our_modes)
            come_back(typed_so_far())

        before = {signal.SIGTSTP: signal.signal(signal.SIGTSTP, suspend)}
        for ending in (signal.SIGHUP, signal.SIGQUIT, signal.SIGTERM):
            before[ending] = signal.signal(ending, lambda n, _: sys.exit(128 + n))
        try:
            yield True
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _start_line_editing() -> Callable[[], str]:
        """Let input() edit lines. Return a way to ask what has been typed so far."""
        try:
            import readline
        except ImportError:  # Python can be built without it; Backspace still works
            return lambda: ""
        readline.set_auto_history(False)
        return readline.get_line_buffer
