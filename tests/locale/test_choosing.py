"""How the language is chosen, in code and on the command line."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

import forbidden_nb as fnb
from forbidden_nb.cli import main
from forbidden_nb.locale import choice, language, name_of


@pytest.fixture
def undecided(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(choice, "_chosen", None)
    monkeypatch.setenv(choice.SETTING, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
def test_a_marker_beats_the_environment_and_a_call_beats_both(undecided, tmp_path, encoding):
    os.environ[choice.SETTING] = "en"
    (tmp_path / "language.txt").write_bytes(" ZH_tw \r\n".encode(encoding))
    assert name_of("pilot") == "飛行員"
    fnb.set_language("en")
    assert name_of("pilot") == "Pilot"


def test_a_wrong_name_is_refused_in_code_and_passed_over_in_a_marker(undecided, tmp_path):
    os.environ[choice.SETTING] = "zh-TW"
    (tmp_path / "language.txt").write_text("french", encoding="utf-8")
    with pytest.warns(UserWarning, match=r"language\.txt.*french"):
        assert language() == "zh-TW"
    with pytest.raises(ValueError, match='Use "en" or "zh-TW"'):
        fnb.set_language("zh-CN")
    assert language() == "zh-TW"


def test_a_folder_keeps_its_language_until_it_is_given_another(undecided, tmp_path):
    def start_page(*options):
        os.environ[choice.SETTING], choice._chosen = "", None
        assert CliRunner().invoke(main, ["lab", "class", "--no-open", *options]).exit_code == 0
        page = (tmp_path / "class/notebooks/start.ipynb").read_bytes()
        return "".join(json.loads(page)["cells"][0]["source"])

    chinese = start_page("--language", "zh-TW")
    assert "[**禁制之島入門**](../tutorials/zh-TW/00-island.ipynb)" in chinese
    assert start_page() == chinese
    assert choice.language_of(tmp_path / "class/notebooks") == "zh-TW"
    assert "First steps on the Island" in start_page("--language", "en")
    assert choice.language_of(tmp_path / "class/notebooks") == "en"


@pytest.mark.parametrize(
    ("spoken", "headings"),
    [
        ("en", ["Play and explore", "Lessons", "Lessons in Traditional Chinese (繁體中文)"]),
        ("zh-TW", ["課程", "遊玩與探索", "英文版課程（English）"]),
    ],
)
def test_the_sites_front_page(spoken, headings):
    pages = pytest.importorskip("forbidden_nb.cli.site.pages", reason="needs the site extra")
    fnb.set_language(spoken)
    names = ["tutorials/a.ipynb", "tutorials/zh-TW/a.ipynb", "notebooks/b.ipynb"]
    page = pages._front_page(dict.fromkeys(names, ""))
    assert [part.split("</h2>")[0] for part in page.split("<h2>")[1:]] == headings
    assert f'lang="{spoken}"' in page


PLAY = """
import forbidden_nb as fnb
from forbidden_nb.locale import name_of
title = name_of("island")
fnb.IslandRules(title=title).save("rules.toml")
assert fnb.load("rules.toml").title == title == "\\u7981\\u5236\\u4e4b\\u5cf6"
"""


@pytest.mark.parametrize("code_page", ["", "cp950", "cp1252"])
def test_a_legacy_code_page_in_a_chinese_folder(tmp_path, code_page):
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    env = os.environ | legacy | {"PYTHONIOENCODING": code_page}
    folder = tmp_path / "遊戲 設計"

    def python(*arguments, cwd):
        done = subprocess.run([sys.executable, *arguments], env=env, cwd=cwd, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    said = python(
        "-m", "forbidden_nb", "lab", folder, "--no-open", "--language=zh-TW", cwd=tmp_path
    )
    assert ("你的筆記本在".encode("cp950") in said) == (code_page == "cp950")
    python("-c", PLAY, cwd=folder / "notebooks")
