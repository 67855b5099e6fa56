"""The Desert's table and the plain view in real JupyterLab."""

import json

from playwright.sync_api import expect

from tests.browser.test_table import HISTORY, OVERFLOWING, button, expect_steps, open_table

FIVE = """fnb.from_position({
    "game": "desert",
    "level": 12,
    "pawns": {"meteorologist": "c2", "water_carrier": "c2", "navigator": "c2", "climber": "d4",
              "archeologist": "e5"},
    "hands": {"meteorologist": ["jet_pack", "terrascope", "dune_blaster", "solar_shield"]},
    "sand": {"e5": 2},
    "storm_deck": ["south_1", "sun"],
})"""

# Stop every slide as it starts, so that the test can set its clock.
HOLD_SLIDES = """() => {
    const animate = Element.prototype.animate;
    window.slides = [];
    Element.prototype.animate = function (...given) {
        const slide = animate.apply(this, given);
        if (this.parentNode?.className === "fnb-slides") slide.pause(), slides.push(slide);
        return slide;
    };
}"""
MIDDLE_AT = """(share) => {
    const slide = slides.at(-1);
    slide.currentTime = share * slide.effect.getTiming().duration;
    const box = slide.effect.target.getBoundingClientRect();
    return box.y + box.height / 2;
}"""


def test_five_players_fit_a_small_window_and_the_wind_slides_a_tile(notebook):
    nb = open_table(notebook, FIVE, theme="dark", sidebar=True)
    table = nb.page.locator(".fnb-table")
    expect(table).to_be_in_viewport(ratio=0.999)
    for count, name in enumerate(["do:forecast", "do:keep", "do:end"], start=1):
        assert table.evaluate(OVERFLOWING) == []
        button(nb, name).click()
        expect_steps(nb, count)

    nb.page.evaluate(HOLD_SLIDES)
    button(nb, "do:draw").click()
    nb.page.wait_for_function("slides.length === 2")  # the eye, and the tile with three pawns
    boxes = [button(nb, f"cell:{cell}").bounding_box() for cell in ("c2", "c3")]
    start, end = (box["y"] + box["height"] / 2 for box in boxes)
    first, halfway, last = (nb.page.evaluate(MIDDLE_AT, share) for share in (0, 0.375, 0.99))
    assert abs(first - start) < 2
    assert start + 10 < halfway < end - 10
    assert abs(last - end) < 2
    nb.page.evaluate("slides.forEach((slide) => slide.finish())")
    expect(nb.page.locator(".fnb-slides")).to_have_count(0)
    assert table.evaluate(OVERFLOWING) == []


def test_the_plain_view_plays_by_keyboard_where_anywidget_is_switched_off(lab, notebook):
    settings = lab.home / "config" / "labconfig" / "page_config.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"disabledExtensions": {"anywidget": True}}), encoding="utf-8")
    try:
        nb = notebook(f"import forbidden_nb as fnb\ngame = {FIVE}", "fnb.PlainTable(game)")
    finally:
        settings.unlink()
    page, news = nb.page, nb.output().get_by_role("alert")
    assert (
        "anywidget" in page.locator("#jupyter-config-data").text_content().split("disabledExt")[1]
    )
    expect(news).to_contain_text("Meteorologist's turn")
    expect(page.get_by_role("cell", name="c3: Eye of the storm")).to_have_count(1)

    page.get_by_role("button", name="End turn").press("Enter")
    expect(page.get_by_role("button", name="Draw a card")).to_be_focused()
    page.keyboard.press("Enter")
    expect(news).to_contain_text("Wind, South 1")
    expect(page.get_by_role("cell", name="c2: Eye of the storm")).to_have_count(1)
    assert nb.evaluate(HISTORY) == ["end", "draw"]
