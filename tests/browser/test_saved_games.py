"""Games survive a killed kernel, travel as files, and can be reviewed."""

import json

from playwright.sync_api import expect

from tests.browser.harness import PROJECT, wait_until

WIN = PROJECT / "notebooks" / "games" / "a-win.json"
# What a crash does, on any system: the kernel ends with no chance to save anything.
DIE = "import os, threading; threading.Timer(0.5, os._exit, [1]).start()"


def saving_in(folder):
    return f"import os, forbidden_nb as fnb\nos.environ['FORBIDDEN_NB_AUTOSAVE'] = {str(folder)!r}"


def press(nb, label):
    nb.output().get_by_role("button", name=label, exact=True).click()


def shows(nb, steps):
    nb.output().locator(f'.fnb-table[data-steps="{steps}"]').wait_for()


def test_a_killed_kernel_loses_nothing(lab, tmp_path):
    cells = saving_in(tmp_path), "table = fnb.Table()\ntable"
    with lab.notebook(*cells) as nb:
        press(nb, "End turn")
        press(nb, "Draw a card")
        shows(nb, 2)
        position, pid = nb.evaluate("table.game.position()"), nb.evaluate("os.getpid()")
        nb.execute(DIE)
        nb.page.get_by_role("dialog").get_by_role("button", name="Ok").click()
        wait_until(lambda: nb.evaluate("__import__('os').getpid()") != pid, "a new kernel")
        nb.run_all()
        shows(nb, 0)
        press(nb, "Continue it")
        shows(nb, 2)
        assert nb.evaluate("table.game.position()") == position
        assert len(list(tmp_path.iterdir())) == 1

        press(nb, "More")
        press(nb, "Download or open a game")
        with nb.page.expect_download() as download:
            press(nb, "Download this game")
        assert json.loads(download.value.path().read_bytes())["actions"] == ["end", "draw"]


def test_a_game_is_opened_scrubbed_and_branched(notebook, tmp_path):
    nb = notebook(saving_in(tmp_path), "review = fnb.Review()\nreview")
    actions = json.loads(WIN.read_bytes())["actions"]
    with nb.page.expect_file_chooser() as chooser:
        press(nb, "Open a file…")
    chooser.value.set_files(WIN)
    shows(nb, 0)
    handle = nb.output().locator(".noUi-handle")
    handle.hover()
    nb.page.mouse.down()
    nb.page.mouse.move(1275, handle.bounding_box()["y"], steps=5)
    nb.page.mouse.up()
    shows(nb, len(actions))
    expect(nb.output().locator(".fnb-caption")).to_have_text("You win!")
    press(nb, "‹ Back")
    shows(nb, len(actions) - 1)
    press(nb, "Play on from here")
    press(nb, "End turn")
    shows(nb, len(actions))
    assert nb.evaluate("list(review.branch.history)") == [*actions[:-1], "end"]
    press(nb, "Back to the review")
    press(nb, "Next ›")
    expect(nb.output().locator(".fnb-caption")).to_have_text("You win!")
    expect(nb.output().locator(".fnb-finding")).to_contain_text("the bot's chance")
    press(nb, "Go to turn 2")
    expect(nb.output().locator(".fnb-prompt")).to_contain_text("Turn 2")


def test_a_playtest_with_a_hint_and_a_bot(notebook):
    nb = notebook(
        "import forbidden_nb as fnb\n"
        "game = fnb.Island(players=['pilot', 'diver'], waters_rise_cards=0, hand_limit=9, seed=7)\n"
        "fnb.Table(game, bots=['diver'], turns=2, rate_tension=True)"
    )
    press(nb, "Hint")
    press(nb, "Play step 1")
    shows(nb, 1)
    press(nb, "Close")
    press(nb, "End turn")
    press(nb, "All at once")
    press(nb, "2")
    press(nb, "All at once")  # it appears when the bot has played its turn
    press(nb, "4")
    expect(nb.output().locator(".fnb-prompt")).to_contain_text("The playtest is over")
    assert nb.evaluate("[game.tension, game._aids]") == [{"1": 2, "2": 4}, {"bot": 1, "hint": 1}]
