"""`forbidden-nb app`, started as a lecturer starts it."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    PATIENCE,
    PROJECT,
    WINDOW,
    find_chromium,
    free_port,
    private_jupyter,
    running_chromium,
    wait_until,
)


@pytest.fixture
def address(tmp_path):
    pytest.importorskip("voila", reason="The app extra is not installed.")
    if find_chromium() is None:
        pytest.skip("Chromium is not on PATH: install it to run the browser tests.")
    environment = private_jupyter(tmp_path) | {"PYTHONPATH": str(PROJECT)}
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "FORBIDDEN_NB_AUTOSAVE"):
        environment.pop(name, None)
    command = [sys.executable, "-m", "forbidden_nb", "app", str(tmp_path), f"--port={free_port()}"]
    log = tmp_path / "app.log"
    with log.open("wb") as file:
        server = subprocess.Popen(command, env=environment, stdout=file, stderr=file)
    try:
        printed = r"http://127\.0\.0\.1:\S+token=\w+"
        yield wait_until(lambda: re.search(printed, log.read_text("utf-8")), "the address")[0]
    finally:
        server.terminate()
        server.wait(PATIENCE)


def test_every_page_works_without_code_in_sight_and_only_with_the_token(address, tmp_path):
    with running_chromium() as browser:
        page = browser.new_context(viewport=WINDOW).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        answered = []
        page.on("response", lambda response: answered.append(response.url))
        page.goto(address.split("?")[0])
        expect(page.locator(".fnb-pages")).to_have_count(0)

        page.goto(address)
        page.locator(".fnb-spot.fnb-lit").first.click()
        wait_until(lambda: list(tmp_path.glob("notebooks/saved-games/*.json")), "a saved game")
        for title in ("Play the Desert", "Desert graphs", "Island rule lab"):
            page.get_by_role("link", name=title).click()
            expect(page).to_have_title(title)
            expect(page.locator(".jp-OutputArea button").first).to_be_visible()
            expect(page.locator("body")).not_to_contain_text("forbidden_nb", use_inner_text=True)
    assert {url.split("/")[2] for url in answered if url[:4] == "http"} == {address.split("/")[2]}
