"""The table's More sheet, and the deal code that a class reads off the projector."""

from __future__ import annotations

from typing import TYPE_CHECKING

from forbidden_nb.locale import _
from forbidden_nb.widgets.screen import Node, html
from forbidden_nb.widgets.table_parts import button_row
from forbidden_nb.widgets.view import View

if TYPE_CHECKING:
    from forbidden_nb.widgets.table import Table


def add_more_sheet(table: Table) -> None:
    table._sheets["more"] = lambda view: (_("More"), _more(table, view))
    table._captions.append(_code_before_play)


def _more(table: Table, view: View) -> list[Node]:
    if code := view.game.deal_code:
        how = _("To play this very deal, click New game and type the code.")
    else:
        how = _("A code can't name this game's start or rules. Download it, and share the file.")
    return [
        button_row(view, *table._more_buttons()),
        html(".topic", _("Deal code")),
        html(".code" if code else "div", code),
        html("div", how),
        html(".topic", _("This game's record")),
        html("div", table._aids.status()),
        html("div", table._files.where()),
    ]


def _code_before_play(view: View) -> Node | None:
    if view.game.history or not (code := view.game.deal_code):
        return None
    welcome = _("You win or lose together. New here? Click Help.")
    deal = html("small", _("Deal code: {code}").format(code=code))
    return html(".caption", html("span", welcome, deal), role="status")
