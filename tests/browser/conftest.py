import pytest
from playwright.sync_api import expect

from tests.browser.harness import Screen, Server, chromium

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture
def server(shared_server, request):
    """Shared, so a test makes a campaign of its own."""
    shared_server.seed(request.node.name)
    return shared_server


@pytest.fixture
def own_server(tmp_path):
    """With no campaigns."""
    server = Server(tmp_path / "data")
    yield server
    server.stop()


@pytest.fixture
def visit(browser):
    """Open a link on a new `Screen`. The test fails if its console is not clean, or a request leaves the server."""
    screens = []

    def visit(link, **options):
        screens.append(Screen(browser, link, **options))
        return screens[-1]

    yield visit
    complaints = [complaint for screen in screens for complaint in screen.complaints()]
    for screen in screens:
        screen.context.close()
    assert complaints == []
