"""A student works through the first lesson, restarts, and takes the work to another computer."""

import json
import shutil

from playwright.sync_api import expect

from tools.refresh_notebooks import PROJECT


def test_work_is_kept_drawn_and_downloaded(lab, tmp_path):
    folder = lab.root / "lesson one"
    folder.mkdir()
    shutil.copy(PROJECT / "tutorials/01-tension.ipynb", folder)
    with lab.open("lesson one/01-tension.ipynb", run=False) as notebook:
        page = notebook.page
        # JupyterLab otherwise draws only the cells that are in view.
        page.evaluate(
            "jupyterapp.shell.currentWidget.content.notebookConfig = "
            "{...jupyterapp.shell.currentWidget.content.notebookConfig, windowingMode: 'none'}"
        )
        notebook.run_all()

        def card(text):
            return page.locator(".lesson-card", has_text=text).first

        card("Who is working").get_by_label("Your name").fill("學生 1")
        card("Your prediction").get_by_role("button", name="5", exact=True).click()
        expect(page.locator(".annotation-text", has_text="You predicted: 5")).to_have_count(1)
        wetter = card("12 tiles flooded")
        for answer, verdict in (("6", "Not yet"), ("7", "Right")):
            wetter.get_by_placeholder("Your answer").fill(answer)
            wetter.get_by_role("button", name="Check").click()
            expect(wetter.get_by_role("status")).to_contain_text(verdict)
        card("In your words").locator("textarea").fill("The third turn.")
        finish = card("Hand in your work")
        expect(finish.get_by_text("✓ Saved")).to_have_count(2)
        with page.expect_download() as download:
            finish.get_by_role("button", name="Download my hand-in").click()
        assert download.value.suggested_filename == "hand-in-學生-1.json"
        download.value.save_as(tmp_path / "downloaded.json")
        work = json.loads((tmp_path / "downloaded.json").read_bytes())["lessons"]["01"]
        assert work == {
            "predictions": {"first_sinking": 5},
            "answers": {"wetter_start": "7"},
            "reflections": {"feeling": "The third turn."},
        }

        (folder / "hand-in.json").unlink()
        notebook.execute("lesson._desk.announce('*')")
        expect(wetter.get_by_role("status")).to_contain_text("Not attempted")
        finish.locator("input[type=file]").set_input_files(tmp_path / "downloaded.json")
        expect(wetter.get_by_role("status")).to_contain_text("Right")
        expect(card("In your words").locator("textarea")).to_have_value("The third turn.")
