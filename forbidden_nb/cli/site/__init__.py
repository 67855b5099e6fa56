"""`forbidden-nb site`: the notebooks as a static site, on which Python runs in the browser."""

from pathlib import Path

import click

from forbidden_nb.cli.translating import language_option
from forbidden_nb.core.extras import require
from forbidden_nb.locale import _


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--include",
    "includes",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own material. May be given more than once.",
)
@click.option(
    "--pyodide",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Pyodide's archive, to build without a network.",
)
@language_option
def site(folder: Path, includes: tuple[Path, ...], pyodide: Path | None) -> None:
    """Build a site in FOLDER on which students need install nothing.

    Any web server can host it, and it asks no other host for anything.
    """
    require("site", "jupyterlite_core", "jupyterlite_pyodide_kernel")
    from forbidden_nb.cli.site.build import build

    folder = folder.expanduser().resolve()
    click.echo(_("Building the site. This takes up to a minute."))
    build(folder, includes, pyodide)
    click.echo(_("The site is in {folder}. To serve it from this computer:").format(folder=folder))
    click.echo(f'python -m http.server 8000 --directory "{folder}"')
