import pytest

from tests.pocket.site import Host, built_site
from tests.servers import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def server(shared_server):
    return shared_server


@pytest.fixture(scope="session")
def host():
    with Host(built_site()) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops the server, or harms its database."""
    with Server(tmp_path) as running:
        yield running
