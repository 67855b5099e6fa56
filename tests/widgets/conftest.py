import pytest

from forbidden_nb.widgets.guard import FAULTS


@pytest.fixture(autouse=True)
def no_handler_fails():
    """The guard keeps a handler's exception from the user, but not from the tests."""
    FAULTS.clear()
    yield
    if FAULTS:
        raise FAULTS.pop()
