"""Run notebooks and store their outputs, which the tests then hold them to.

python tools/refresh_notebooks.py                  every notebook and tutorial
python tools/refresh_notebooks.py PATH [PATH...]   these notebooks, or the ones in these folders
"""

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

PROJECT = Path(__file__).resolve().parents[1]
FOLDERS = [PROJECT / "notebooks", PROJECT / "tutorials"]
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def find_notebooks(paths=FOLDERS):
    found = [
        file
        for path in paths
        for file in (sorted(path.rglob("*.ipynb")) if path.is_dir() else [path])
    ]
    return [file for file in found if ".ipynb_checkpoints" not in file.parts]


def refresh(path):
    """Rewrite one notebook. If a cell raises, the file stays as it was."""
    notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    # It runs in a copy of its folder, so that what it saves does not end up in the package.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = shutil.copytree(path.parent, Path(scratch) / path.parent.name)
        NotebookClient(
            notebook,
            kernel_name="python3",
            resources={"metadata": {"path": folder}},
            store_widget_state=False,
            record_timing=False,
            coalesce_streams=True,
        ).execute()
    tidy(notebook)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def tidy(notebook):
    """Drop whatever differs between runs or machines."""
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    taken = {cell.get("id") for cell in notebook.cells}
    free_ids = (f"cell-{n}" for n in range(2 * len(notebook.cells)) if f"cell-{n}" not in taken)
    for cell in notebook.cells:
        if not re.fullmatch(r"cell-\d+", cell.get("id", "")):
            cell.id = next(free_ids)
        for key in ("execution", "trusted"):
            cell.metadata.pop(key, None)
        for output in cell.get("outputs", []):
            # Without its kernel a widget shows "model not found". Its text form stays.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="*", type=Path, default=FOLDERS)
    failed = False
    for path in find_notebooks(parser.parse_args().paths):
        try:
            refresh(path.resolve())
            print(f"{path.name}: {path.stat().st_size // 1000} kB")
        except (CellExecutionError, OSError, ValueError) as error:
            failed = True
            print(f"{path.name} is unchanged: {error}", file=sys.stderr)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
