"""Retake the pictures of the README and the start page: python -m tools.screenshots"""

from tests.browser.harness import PROJECT, running_lab

# A real game, some rounds in: a team that shores up when it can and otherwise wanders.
GAME = """
import random
import forbidden_nb as fnb

game = fnb.Island(players=["explorer", "pilot", "engineer"], seed=7)
luck = random.Random(1)
while game.history.count("end") < 7 or game.position()["phase"] != "actions":
    for verb in ("swim", "discard", "draw", "shore", "move", "end"):
        if choices := [action for action in game.legal_actions() if action.verb == verb]:
            game.play(luck.choice(choices))
            break
    assert not game.outcome
"""

# Some rounds into the game that a browser test wins.
DESERT = """
import forbidden_nb as fnb

game = fnb.Desert(players=["explorer", "archeologist"], seed=14)
for action in {actions}:
    game.play(action)
"""


def desert(lab):
    win = (PROJECT / "tests/browser/test_desert_win.txt").read_text(encoding="utf-8")
    setup = DESERT.format(actions=win.splitlines()[1:45])
    with lab.notebook(setup, "fnb.Table(game)", scale=1.25) as nb:
        table = nb.page.locator(".fnb-table")
        nb.scroll_to(table)
        nb.page.locator(".fnb-figure[data-drawn]").wait_for()
        nb.screenshot(PROJECT / "notebooks/images/desert-table.png", table)


def island(lab):
    with lab.notebook("fnb.Table(game)", run=False, scale=1.5) as nb:
        nb.page.evaluate("jupyterapp.commands.execute('statusbar:toggle')")
        nb.execute(GAME)
        nb.run_all()
        nb.page.locator(".fnb-figure[data-drawn]").wait_for()
        nb.page.evaluate("jupyterapp.shell.currentWidget.context.rename('Forbidden Island.ipynb')")
        nb.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
        nb.scroll_to(nb.page.locator(".jp-CodeCell").first)
        nb.page.wait_for_timeout(2000)  # animations settle
        nb.screenshot(PROJECT / "docs/images/jupyterlab.png")
        nb.screenshot(PROJECT / "notebooks/images/table.png", nb.page.locator(".fnb-table"))


def rule_lab(lab):
    cell = "import forbidden_nb as fnb\nfnb.RuleLab(fnb.IslandRules(actions_per_turn=4))"
    with lab.notebook(cell, scale=1.25) as nb:
        screen = nb.page.locator(".fnb-lab")
        screen.get_by_role("combobox", name="Games to play").select_option("200")
        screen.get_by_role("button", name="Run", exact=True).click()
        screen.locator(".fnb-finding[aria-live=polite]").wait_for()
        nb.scroll_to(screen)
        nb.page.wait_for_timeout(2000)
        nb.screenshot(PROJECT / "notebooks/images/rule-lab.png", screen)


if __name__ == "__main__":
    with running_lab() as lab:
        island(lab)
        desert(lab)
        rule_lab(lab)
