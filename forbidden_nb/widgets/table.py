"""The table: a game played by clicking."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Callable
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from forbidden_nb.core.actions import IllegalAction
from forbidden_nb.figures.board_view import board_spec
from forbidden_nb.locale import _, name_of
from forbidden_nb.widgets.controller import Button, Controller
from forbidden_nb.widgets.games import kit_for, new_game
from forbidden_nb.widgets.guard import guard
from forbidden_nb.widgets.new_game import NewGameForm
from forbidden_nb.widgets.screen import Screen, asset
from forbidden_nb.widgets.sheets import sheet
from forbidden_nb.widgets.view import NEW_GAME

PREVIOUS_GAME = "table:previous_game"
WIDE = 1.7  # a board this much wider than high gets larger tiles with the panels beneath it


class TableScreen(Screen):
    _css = asset("screen.css") + asset("table.css")


class Table(ipywidgets.VBox):  # type: ignore[misc]
    """Play a game by clicking. With no game, a new one is dealt for two players.

    The table plays on the very object that it is given, so `game.history` shows the clicks.
    """

    def __init__(self, game: Any = None) -> None:
        game = new_game() if game is None else game
        self._controller: Controller = kit_for(game).controller(game)
        self._previous: Controller | None = None  # "New game" must not lose the old one
        self._sheet = ""
        self._fault = ""
        self._lock = threading.RLock()  # JupyterLab may deliver a click while a cell runs

        # Where the rest of the package plugs in. Each function is given the table.
        self._on_change: list[Callable[[Table], object]] = []  # the game moved, or is another
        self._overlays: list[Callable[[Table], list[dict[str, Any]]]] = []  # plotly traces
        self._more: list[Callable[[Table], list[Button]]] = []  # buttons under "More"
        self._handlers: dict[str, Callable[[Table], object]] = {  # by a button's `click`
            NEW_GAME: Table._ask_new_game,
            PREVIOUS_GAME: Table._back_to_previous,
        }

        self._screen = TableScreen(self._click)
        self._paint()
        super().__init__([self._screen])
        _TABLES.add(self)
        _follow_code_cells()

    @property
    def game(self) -> Any:
        """The game on the table. "New game" puts another there."""
        return self._controller.game

    def __repr__(self) -> str:
        # No roles and no seed: they differ from run to run when the deal is random.
        game = self.game
        ending = f", {game.outcome.reason}" if game.outcome else ""
        return (
            f"Table({name_of(kit_for(game).name)}, {len(game._state.pawns)} players, "
            f"actions played: {len(game.history)}{ending})"
        )

    def _click(self, click: str) -> None:
        self._sheet = ""
        if click.startswith("sheet:"):
            self._update(lambda: setattr(self, "_sheet", click.removeprefix("sheet:")))
        elif click in self._handlers:
            self._update(lambda: self._handlers[click](self))
        else:
            self._update(lambda: self._controller.click(click))

    def _update(self, change: Callable[[], object] = lambda: None) -> None:
        """Make a change under the guard, tell the observers if the game moved, and repaint."""
        with self._lock:
            self._apply(change)
            with guard(self._screen.complain, IllegalAction):
                self._paint()

    def _apply(self, change: Callable[[], object]) -> None:
        before = self._controller._seen
        self._fault = ""
        with guard(self._complain, IllegalAction):
            self._controller.catch_up()
            change()
            self._controller.catch_up()
        if self._controller._seen is not before:
            for observer in self._on_change:
                with guard(self._complain):
                    observer(self)

    def _complain(self, message: str) -> None:
        self._fault = message

    def _paint(self) -> None:
        figure = board_spec(self.game._state)
        traces = list(figure["data"])
        for overlay in self._overlays:
            with guard(self._complain):
                traces += overlay(self)
        more = [button for offer in self._more for button in offer(self)]
        if self._previous:
            more.append(Button(PREVIOUS_GAME, _("Back to the previous game")))
        view = kit_for(self.game).view(self._controller)
        wide = figure["layout"]["width"] > WIDE * figure["layout"]["height"]
        tree = view.table(sheet(view, self._sheet, more), bool(more), self._fault, wide)
        self._screen.paint(tree, {**figure, "data": traces})

    def _show_panel(self, panel: ipywidgets.Widget | None, alone: bool = False) -> None:
        """Show any ipywidget under the board, or `alone` in its place. None takes it away."""
        self._screen.layout.display = "none" if alone else None
        self.children = [self._screen, panel] if panel else [self._screen]

    def _open(self, game: Any) -> None:
        """Put another game on the table, and keep the old one within reach."""
        controller = kit_for(game).controller(game)
        if self.game.history:
            self._previous = self._controller
        self._controller = controller
        self._show_panel(None)

    def _ask_new_game(self) -> None:
        form = NewGameForm(
            self.game,
            start=lambda game: self._update(lambda: self._open(game)),
            cancel=lambda: self._show_panel(None),
        )
        self._show_panel(form, alone=True)

    def _back_to_previous(self) -> None:
        if self._previous:
            self._controller, self._previous = self._previous, self._controller


_TABLES: weakref.WeakSet[Table] = weakref.WeakSet()


def _follow_code_cells() -> None:
    """Have every table show what a code cell has played on its game."""
    shell: Any = get_ipython()
    if shell and _catch_up not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _catch_up)


def _catch_up(_result: object = None) -> None:
    for table in list(_TABLES):
        if table.comm and table.game._state is not table._controller._seen:
            table._update()
