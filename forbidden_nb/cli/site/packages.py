"""The Python packages that the browser needs, packed from those installed here.

They are then the very versions that the widgets' JavaScript was built for, and none is downloaded.
"""

import hashlib
import zipfile
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path, PurePath
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import forbidden_nb

KERNEL_NEEDS = ("ipython", "comm")
WE_NEED = ("anywidget", "ipywidgets", "networkx", "plotly", "polib", "tomli-w", "tqdm")
# The page already has what these hold.
JAVASCRIPT_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
# Thirty laptops share one wifi, so nothing travels that Python in a browser never opens.
LEFT_OUT = {
    *("..", "__pycache__", "_bundled", "tests", "labextension", "nbextension"),
    *("datasets", "widgetbundle.js"),  # plotly's sample data and FigureWidget
    "third_party",  # jedi's type stubs
}
COMPILED = {".so", ".pyd", ".dylib", ".exe", ".pyc"}
BROWSER = {"sys_platform": "emscripten", "platform_system": "Emscripten", "extra": ""}
# The kernel insists on an installer, but a site without a network has nothing to install.
NO_INSTALLER = b"""async def install(*_packages, **_options):
    raise ValueError("Packages can't be added on this site. Use JupyterLab on your own computer.")
"""
STAND_INS = {
    "micropip": {"micropip.py": NO_INSTALLER},
    "piplite": {"piplite/__init__.py": NO_INSTALLER, "piplite/piplite.py": b""},
}

Files = Mapping[str, bytes]


def pack_all(folder: Path, kernel_wheels: Path, extra_files: Files) -> dict[str, Any]:
    """Write a wheel for each package, and return their entries for Pyodide's lock file."""
    needed = _with_requirements([*KERNEL_NEEDS, *WE_NEED])
    entries = {
        name: _pack(folder, name, found.version, _installed_files(found))
        for name, found in needed.items()
    }
    for name in ("ipykernel", "pyodide-kernel"):
        wheel = next(kernel_wheels.glob(f"{name.replace('-', '_')}-*.whl"))
        with zipfile.ZipFile(wheel) as archive:
            files = {path: archive.read(path) for path in archive.namelist()}
        entries[name] = _pack(folder, name, wheel.name.split("-")[1], files)
    version = forbidden_nb.__version__
    for name, code in {**STAND_INS, "forbidden-nb": {**_our_files(), **extra_files}}.items():
        entries[name] = _pack(folder, name, version, {**code, **_description(name, version)})
    return entries


def _with_requirements(names: Iterable[str]) -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(names)
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in JAVASCRIPT_ONLY:
            found[name] = metadata.distribution(name)
            needs = map(Requirement, found[name].requires or ())
            waiting += [n.name for n in needs if not n.marker or n.marker.evaluate(BROWSER)]
    return found


def _travels(path: PurePath) -> bool:
    return not LEFT_OUT.intersection(path.parts) and path.suffix not in COMPILED


def _installed_files(package: metadata.Distribution) -> Files:
    """Its code, and its licence. An installer's own notes name folders of this machine."""
    notes = {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"}
    paths = [p for p in package.files or () if _travels(p) and p.name not in notes]
    return {p.as_posix(): p.read_binary() for p in paths if Path(p.locate()).is_file()}


def _our_files() -> Files:
    """Read from the folder, because an editable installation lists no files."""
    package = Path(forbidden_nb.__file__).parent
    paths = [path.relative_to(package.parent) for path in package.rglob("*") if path.is_file()]
    return {p.as_posix(): (package.parent / p).read_bytes() for p in paths if _travels(p)}


def _description(name: str, version: str) -> Files:
    about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    return {f"{name.replace('-', '_')}-{version}.dist-info/METADATA": about.encode("utf-8")}


def _pack(folder: Path, name: str, version: str, files: Files) -> dict[str, Any]:
    wheel = folder / f"{name.replace('-', '_')}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED)
    digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
    # A new name for new content, or a browser would offer its old copy and fail the check.
    wheel = wheel.rename(wheel.with_name(wheel.name.replace("-py3-", f"-0{digest[:8]}-py3-")))
    return {
        "name": name,
        "version": version,
        "file_name": wheel.name,
        "sha256": digest,
        "install_dir": "site",
        "package_type": "package",
        "imports": [],
        "depends": [],  # all of them are loaded at the start
    }
