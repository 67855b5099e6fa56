"""The editors that open from the rule lab's "More rules"."""

from collections.abc import Callable
from typing import Any, NamedTuple

from forbidden_nb.core.rules import Rules


class Editor(NamedTuple):
    """A button's label, and what it opens."""

    label: str
    make: Callable[[Any, Callable[[Rules], None]], Any]  # given the rules, and where changes go
    games: tuple[str, ...] = ("island", "desert")


EDITORS: dict[str, Editor] = {}


def editors_for(rules: Rules) -> dict[str, Editor]:
    """The editors that suit a game."""
    return {name: editor for name, editor in EDITORS.items() if rules._game in editor.games}
