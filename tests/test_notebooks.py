"""Notebooks read well without a kernel, on GitHub too. nbval checks their outputs."""

import re

import nbformat
import pytest

from tools.refresh_notebooks import METADATA, WIDGET_VIEW, find_notebooks, refresh

IMAGES = {"image/png", "image/jpeg", "image/svg+xml"}
FIX = "Run: python tools/refresh_notebooks.py"
every_notebook = pytest.mark.parametrize("path", find_notebooks(), ids=lambda path: path.name)


def read(path):
    return nbformat.read(path, as_version=4)


def prose(path):
    return "\n".join(cell.source for cell in read(path).cells if cell.cell_type == "markdown")


def output_types(path):
    outputs = (output for cell in read(path).cells for output in cell.get("outputs", []))
    return {kind for output in outputs for kind in output.get("data", {})}


@every_notebook
def test_is_small_and_holds_no_widget_state(path):
    assert path.stat().st_size <= 500_000
    assert read(path).metadata == METADATA, FIX
    assert WIDGET_VIEW not in output_types(path), FIX


@every_notebook
def test_every_cell_is_held_to_its_output(path):
    """nbval does not compare a cell that was never run, or that asks it not to."""
    for cell in read(path).cells:
        if cell.cell_type == "code" and cell.source.strip():
            assert cell.execution_count, FIX
            assert not re.search("nbval.(ignore|skip)", f"{cell.source}{cell.metadata}".lower())


@every_notebook
def test_has_a_picture_that_github_shows(path):
    """GitHub shows neither widgets nor plotly's figures."""
    assert output_types(path) & IMAGES or re.search(r"!\[[^]]+\]\(|<img ", prose(path))


@every_notebook
def test_links_and_pictures_exist_in_a_students_folder(path):
    targets = re.findall(r"""(?:\]\(|src=")(?!https?:|attachment:)([^)"#]+)""", prose(path))
    for target in targets:
        file = (path.parent / target).resolve()
        assert file.exists(), target
        assert {"notebooks", "tutorials"} & set(file.parts), f"{target} is not in the package"


def test_refreshing_stores_outputs_and_nothing_else(tmp_path):
    path = tmp_path / "lesson.ipynb"
    cells = ["import ipywidgets\nipywidgets.Button()", "open('saved.txt', 'w').write('six')"]
    lesson = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code) for code in cells])
    nbformat.write(lesson, path)
    refresh(path)
    first = path.read_bytes()
    refresh(path)
    assert path.read_bytes() == first
    assert read(path).cells[1].outputs[0].data == {"text/plain": "3"}
    assert output_types(path) == {"text/plain"}
    assert list(tmp_path.iterdir()) == [path]
