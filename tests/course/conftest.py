import pytest

from forbidden_nb.widgets.guard import FAULTS


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """A lesson keeps its hand-in where it runs. A fault in a widget's handler fails the test."""
    monkeypatch.chdir(tmp_path)
    FAULTS.clear()
    yield
    assert list(FAULTS) == []
