import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops the server, or harms its database."""
    with Server(tmp_path) as running:
        yield running
