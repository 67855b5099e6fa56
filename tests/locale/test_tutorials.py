"""The Chinese tutorials are the English ones with other prose."""

import json
import re
from pathlib import Path

import pytest

ENGLISH = Path(__file__).parents[2] / "tutorials"
CHINESE = ENGLISH / "zh-TW"
NAMES = sorted({path.name for folder in (ENGLISH, CHINESE) for path in folder.glob("*.ipynb")})


def cells(path, kind):
    found = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in found if cell["cell_type"] == kind]


@pytest.mark.parametrize("name", NAMES)
def test_same_code_with_chinese_prose(name):
    assert cells(CHINESE / name, "code") == cells(ENGLISH / name, "code")
    prose = cells(CHINESE / name, "markdown")
    assert len(prose) == len(cells(ENGLISH / name, "markdown"))
    assert [text for text in prose if not re.search("[一-鿿]", text)] == []


def test_same_positions():
    def positions(folder):
        return {path.name: path.read_bytes() for path in (folder / "positions").iterdir()}

    assert positions(CHINESE) == positions(ENGLISH)
