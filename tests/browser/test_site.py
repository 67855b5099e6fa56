"""The no-install edition, served as a lecturer's laptop would serve it: by plain http."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import nbformat
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

import forbidden_nb as fnb
from forbidden_nb.cli import main
from tests.browser.harness import (
    CLASSROOM,
    PANEL,
    PATIENCE,
    WINDOW,
    find_chromium,
    running_chromium,
    wait_until,
)

POSITION = 'game = "island"\npawns = {pilot = "c3", diver = "d4"}\n'
COUNT_STORED_FILES = """async () => {
    const done = (asked) => new Promise((go) => (asked.onsuccess = () => go(asked.result)));
    const database = await done(indexedDB.open("forbidden-nb"));
    return done(database.transaction("files").objectStore("files").count());
}"""
CELLS = [
    "import forbidden_nb as fnb\ngame = fnb.load('start.toml')\nfnb.Table(game)",
    "print('rows:', [row['turns'] for row in fnb.simulate(fnb.IslandRules(), games=5).rows])",
    "fnb.GraphExplorer(game)",
    "fnb.RuleLab(fnb.DesertRules())",
    "print('all ran')",
]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    pytest.importorskip("jupyterlite_pyodide_kernel", reason="The site extra is not installed.")
    if not (find_chromium() and shutil.which("npm")):
        pytest.skip("This needs Chromium, and npm to fetch Pyodide.")
    home = tmp_path_factory.mktemp("site")
    week = home / "week 1 第一週"
    week.mkdir()
    (week / "start.toml").write_text(POSITION, encoding="utf-8")
    cells = [nbformat.v4.new_markdown_cell("# Our own"), *map(nbformat.v4.new_code_cell, CELLS)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), week / "own.ipynb")
    result = CliRunner().invoke(main, ["site", str(home / "www" / "gd"), "--include", str(week)])
    if "Can't download Pyodide" in result.output:
        pytest.skip("Pyodide can't be fetched without a network.")
    assert result.exit_code == 0, result.output

    handler = partial(SimpleHTTPRequestHandler, directory=home / "www")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{CLASSROOM}:{server.server_port}/gd/"
        server.shutdown()


@pytest.fixture
def tablet(address):
    """A page on the site's front page. The test fails if it asks any other host for anything."""
    with running_chromium() as browser:
        context = browser.new_context(viewport=WINDOW, has_touch=True)
        context.set_default_timeout(PATIENCE * 2000)
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        page = context.new_page()
        page.goto(address)
        yield page
    assert [url for url in asked if url.startswith("http") and address not in url] == []


def run(page, command):
    page.wait_for_function(f"{PANEL}?.sessionContext?.session?.kernel?.status === 'idle'")
    page.evaluate(f"""async () => {{
        jupyterapp.shell.currentWidget.content.activeCellIndex = 1;
        await jupyterapp.commands.execute('notebook:{command}');
    }}""")
    cells = page.evaluate(f"{PANEL}.model.toJSON().cells")
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert [output for output in outputs if output["output_type"] == "error"] == []
    return "".join("".join(output.get("text", "")) for output in outputs)


def test_a_student_simulates_plays_by_touch_and_gets_the_game_back(tablet):
    tablet.get_by_role("link", name="Our own", exact=True).tap()
    printed = run(tablet, "run-all-cells")
    turns = [row["turns"] for row in fnb.simulate(fnb.IslandRules(), games=5, jobs=1).rows]
    assert f"rows: {turns}" in printed
    assert "all ran" in printed

    tablet.evaluate(f"{PANEL}.content.scrollToItem(1)")
    table = tablet.locator(".jp-OutputArea").first
    table.locator(".fnb-spot[data-click$=c2]").tap()
    expect(table).to_contain_text("Pilot moves to")
    wait_until(lambda: tablet.evaluate(COUNT_STORED_FILES), "the browser to store the game")

    tablet.on("dialog", lambda dialog: dialog.accept())
    tablet.reload()
    run(tablet, "run-cell")
    table.get_by_role("button", name="Continue it").tap()
    expect(table).to_contain_text("Pilot moves to")

    table.get_by_role("button", name="中文").tap()
    expect(table).to_contain_text("飛行員移動到")


def test_a_lesson_can_be_read_with_its_pictures_and_without_python(tablet):
    tablet.locator("a[href$='tutorials/00-island.ipynb.html']").tap()
    expect(tablet.get_by_role("heading", level=1)).to_contain_text("Island")
    tablet.wait_for_load_state()
    widths = tablet.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert widths
    assert all(widths)
