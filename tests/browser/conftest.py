from contextlib import ExitStack

import pytest

from tests.browser.harness import find_chromium, running_chromium, running_server


@pytest.fixture(scope="session")
def server():
    if find_chromium() is None:
        pytest.skip("Chromium is not on PATH: install it to run the browser tests.")
    with running_server() as running:
        yield running


@pytest.fixture(scope="module")
def lab(server):
    # Playwright keeps an event loop running, which would break asyncio.run in later modules.
    with running_chromium() as server.browser:
        yield server


@pytest.fixture
def notebook(lab):
    """`notebook(*cells, theme="light")` opens and runs a notebook, which ends with the test."""
    with ExitStack() as stack:
        yield lambda *cells, **options: stack.enter_context(lab.notebook(*cells, **options))
