"""The notebooks that travel with the package, and how they reach a user's folder."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from forbidden_nb.core.files.disk import write_atomically
from forbidden_nb.locale import _

START_PAGE = "notebooks/start.ipynb"
# What we last copied. It tells a file that the user has changed from one that is merely old.
RECORD = ".forbidden-nb.json"


def bundled_files() -> dict[str, Path]:
    """Every notebook, tutorial and file beside them, by its path in the user's folder."""
    package = Path(__file__).resolve().parents[1]
    # A wheel holds them inside the package, a checkout beside it.
    root = package / "_bundled" if (package / "_bundled").is_dir() else package.parent
    return {
        path.relative_to(root).as_posix(): path
        for folder in ("notebooks", "tutorials")
        for path in sorted((root / folder).rglob("*"))
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(root).parts)
    }


def copy_notebooks(folder: Path) -> tuple[list[str], list[str]]:
    """Copy what is missing, and renew what is old but untouched.

    Returns the files written, and the user's own files that stand in the way of a newer edition.
    """
    try:
        return _copy(bundled_files(), folder)
    except OSError as error:
        message = _("Can't copy the notebooks to {path} ({reason}). Name another folder.")
        path = error.filename or folder
        raise ValueError(message.format(path=path, reason=error.strerror)) from error


def _copy(files: dict[str, Path], folder: Path) -> tuple[list[str], list[str]]:
    record = _read_record(folder / RECORD)
    copied, outdated = [], []
    for name, source in files.items():
        target, content = folder / name, source.read_bytes()
        newest = _fingerprint(content)
        theirs = _fingerprint(target.read_bytes()) if target.exists() else None
        if theirs == newest:
            record[name] = newest
        elif theirs in (None, record.get(name)):
            _write_whole(target, content)
            record[name] = newest
            copied.append(name)
        elif record.get(name) != newest:
            outdated.append(name)
    _write_whole(folder / RECORD, json.dumps({"format": 1, "files": record}).encode("utf-8"))
    return copied, outdated


def _read_record(path: Path) -> dict[str, str]:
    """Without a readable record, every file that differs counts as the user's own."""
    try:
        return dict(json.loads(path.read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return {}


def _fingerprint(content: bytes) -> str:
    """Only a notebook's cells count: JupyterLab rewrites the rest of any notebook it opens."""
    with suppress(ValueError, KeyError, TypeError, RecursionError):  # not a notebook
        content = json.dumps(json.loads(content)["cells"], sort_keys=True).encode("utf-8")
    return hashlib.sha256(content).hexdigest()


def _write_whole(path: Path, content: bytes) -> None:
    """A half-written notebook would pass for an edited one, and never be mended."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)
