"""`forbidden-nb doctor`: find what would stop a lesson, and name the fix."""

import click

from forbidden_nb.locale import _, ngettext


@click.command()
def doctor() -> None:
    """Check versions, widget extensions, the kernel and fonts, and name each fix.

    It changes nothing. The exit status is 1 if something needs fixing.
    """
    from forbidden_nb.cli import checkups

    problems = 0
    for title, checkup in checkups.CHECKUPS.items():
        click.echo(_(title))
        for finding in checkups.findings_of(checkup):
            mark = _("ok") if not finding.fix else _("note") if finding.optional else _("PROBLEM")
            click.echo(f"  {mark:8}{finding.text}")
            if finding.fix:
                click.echo(" " * 10 + _("Fix: {fix}").format(fix=finding.fix))
                problems += not finding.optional
    click.echo()
    if problems:
        text = ngettext(
            "{count} problem. Fix it, then start JupyterLab again.",
            "{count} problems. Fix them, then start JupyterLab again.",
            problems,
        )
        click.echo(text.format(count=problems))
        raise SystemExit(1)
    click.echo(_("Ready. If a table still does not show, try fnb.PlainTable(game)."))
