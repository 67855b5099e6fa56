"""Runs in the browser edition only, from the first line of each notebook.

A browser shows Python the files beside a notebook only on https or localhost. A laptop that serves
a room is neither, so there the notebook gets a folder of our own, which the browser stores.
"""

import os
import shutil
import sys
from importlib import import_module
from importlib.resources import files
from pathlib import Path
from types import ModuleType

HOME = Path("/course")


async def start(folder: str) -> None:
    """Get ready for a notebook that lies in this folder of the site."""
    _let_plotly_show()
    import_module("IPython").get_ipython().Completer.use_jedi = False  # its data is left out
    if Path("/drive").is_dir() or HOME.is_dir():
        return
    shutil.copytree(Path(__file__).with_name("site_files"), HOME)
    (HOME / folder).mkdir(parents=True, exist_ok=True)
    os.chdir(HOME / folder)
    script = (files("forbidden_nb") / "cli" / "site" / "keep_files.js").read_text(encoding="utf-8")
    keep_files = import_module("pyodide.code").run_js(script)
    await keep_files(import_module("pyodide_js").FS, str(HOME))


def _let_plotly_show() -> None:
    """plotly won't show a figure without nbformat, of which it reads only the version.

    The real one needs compiled code.
    """
    stand_in = ModuleType("nbformat")
    vars(stand_in)["__version__"] = "5.0.0"
    sys.modules.setdefault("nbformat", stand_in)
