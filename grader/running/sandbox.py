"""What confines a program on this machine."""

from dataclasses import dataclass

from grader.running.inside.landlock import landlock_version
from grader.running.inside.launch import LANDLOCK, MACOS


@dataclass(frozen=True)
class Sandbox:
    """The guards that each run gets. `working_sandbox` finds those that work here."""

    system: str = ""  # LANDLOCK or MACOS, if the system's own sandbox is used
    has_hook: bool = True  # False only while the system's sandbox is being tested
    shared_libraries: tuple[str, ...] = ()  # the files that Python's modules load
    user: int | None = None  # the id to run the program as, which only root may set

    def describe(self) -> str:
        """Say in a sentence which guards are in force."""
        start = "A program is kept to its own folder by Python's audit hook"
        if self.system == LANDLOCK:
            return f"{start} and Landlock {landlock_version()}."
        if self.system == MACOS:
            return f"{start} and the macOS sandbox."
        return f"{start} alone, which stops accidents but not a determined attack."
