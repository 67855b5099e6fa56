"""The other browser tests prove nothing unless these hold."""

import pytest
from playwright.sync_api import expect

BUTTON = """import ipywidgets
clicks = []
button = ipywidgets.Button(description="Press")
button.on_click(lambda _: clicks.append("press"))
button"""


def test_clicks_reach_the_kernel_and_errors_reach_the_test(lab):
    with lab.notebook(BUTTON, theme="dark") as nb:
        expect(nb.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        nb.output().get_by_role("button", name="Press").click()
        nb.reload()
        nb.output().get_by_role("button", name="Press").click()
        nb.wait_for("len(clicks) == 2")
        assert nb.evaluate("clicks") == ["press", "press"]
        with pytest.raises(AssertionError, match="ZeroDivisionError"):
            nb.evaluate("1 / 0")
        nb.execute("ipywidgets.Button = None")
        with pytest.raises(AssertionError, match="TypeError"):
            nb.run_all()
    assert lab.api("kernels") == []
