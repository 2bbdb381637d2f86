import signal

import pytest
from hypothesis import HealthCheck, settings

# Seeded and untimed. Tests that share a folder between examples overwrite its files.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored, and the programs under test
# would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def empty_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def sit():
    """Return a way to start the game at a pseudo-terminal."""
    pytest.importorskip("termios")
    from seat import Seat

    seats = []

    def sit_down(*arguments, **variables):
        seats.append(Seat(*arguments, **variables))
        return seats[-1]

    yield sit_down
    for seat in seats:
        seat.close()
