import pytest
from browsing import chromium, phone, visit  # noqa: F401
from servers import serving


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """A server for the tests that neither stop it nor fill it."""
    with serving(tmp_path_factory.mktemp("web")) as client:
        yield client
