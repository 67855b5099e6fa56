import os

import pytest

from forbidden_nb.locale import choice

# Tests and notebooks play at tables all over the checkout. Those about saving switch it on.
os.environ["FORBIDDEN_NB_AUTOSAVE"] = "off"
os.environ.pop(choice.SETTING, None)


@pytest.fixture(autouse=True)
def fresh_language(monkeypatch):
    """A test that clicks the switch must reach neither earlier tests' widgets nor later tests."""
    monkeypatch.setattr(choice, "_chosen", "en")
    monkeypatch.setattr(choice, "_followers", [])
