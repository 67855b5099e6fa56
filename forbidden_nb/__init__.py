"""Forbidden Island and Forbidden Desert, for teaching game design."""

import importlib
from typing import TYPE_CHECKING, Any

from forbidden_nb.core.actions import IllegalAction
from forbidden_nb.core.mistakes import shorten_tracebacks as _shorten_tracebacks
from forbidden_nb.core.roles import Power, Role
from forbidden_nb.desert.game import Desert
from forbidden_nb.desert.rules import DesertRules
from forbidden_nb.files import load
from forbidden_nb.games import from_code, from_position
from forbidden_nb.island.game import Island
from forbidden_nb.island.rules import IslandRules
from forbidden_nb.locale import set_language

if TYPE_CHECKING:
    from forbidden_nb import analysis, bots, experiments, figures, puzzles
    from forbidden_nb.course.lesson import Lesson
    from forbidden_nb.course.marking.marks import grade
    from forbidden_nb.experiments import balance, compare, simulate, sweep
    from forbidden_nb.experiments.chances import win_chances
    from forbidden_nb.puzzles import puzzle
    from forbidden_nb.widgets.explorer import GraphExplorer
    from forbidden_nb.widgets.lab import RuleLab
    from forbidden_nb.widgets.map_editor import MapEditor
    from forbidden_nb.widgets.plain_table import PlainTable
    from forbidden_nb.widgets.position_editor import PositionEditor
    from forbidden_nb.widgets.review import Review
    from forbidden_nb.widgets.role_editor import RoleEditor
    from forbidden_nb.widgets.rule_sheet import RuleSheet
    from forbidden_nb.widgets.table import Table
    from forbidden_nb.widgets.workshop import Workshop

__version__ = "0.1.0"
_shorten_tracebacks()

__all__ = [
    "Desert",
    "DesertRules",
    "GraphExplorer",
    "IllegalAction",
    "Island",
    "IslandRules",
    "Lesson",
    "MapEditor",
    "PlainTable",
    "PositionEditor",
    "Power",
    "Review",
    "Role",
    "RoleEditor",
    "RuleLab",
    "RuleSheet",
    "Table",
    "Workshop",
    "analysis",
    "balance",
    "bots",
    "compare",
    "experiments",
    "figures",
    "from_code",
    "from_position",
    "grade",
    "load",
    "puzzle",
    "puzzles",
    "set_language",
    "simulate",
    "sweep",
    "win_chances",
]

# These load when first used, so that playing and simulating never wait for plotly or widgets.
_LAZY_MODULES = (
    "experiments",
    "analysis",
    "bots",
    "figures",
    "puzzles",
)
_LAZY_NAMES = {
    "MapEditor": "widgets.map_editor",
    "PositionEditor": "widgets.position_editor",
    "RoleEditor": "widgets.role_editor",
    "RuleSheet": "widgets.rule_sheet",
    "Workshop": "widgets.workshop",
    "RuleLab": "widgets.lab",
    "GraphExplorer": "widgets.explorer",
    "balance": "experiments",
    "compare": "experiments",
    "simulate": "experiments",
    "sweep": "experiments",
    "Lesson": "course.lesson",
    "grade": "course.marking.marks",
    "PlainTable": "widgets.plain_table",
    "Review": "widgets.review",
    "Table": "widgets.table",
    "win_chances": "experiments.chances",
    "puzzle": "puzzles",
}


def __getattr__(name: str) -> Any:
    if name in _LAZY_MODULES:
        return importlib.import_module(f"{__name__}.{name}")
    if name in _LAZY_NAMES:
        return getattr(importlib.import_module(f"{__name__}.{_LAZY_NAMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
