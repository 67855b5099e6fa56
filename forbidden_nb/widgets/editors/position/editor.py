"""Set up any position by clicking: to copy a cardboard table, or to make a puzzle."""

from collections.abc import Callable
from typing import Any

from forbidden_nb.core.files import disk, syntax
from forbidden_nb.core.game import Game
from forbidden_nb.core.goals import LONGEST_TEXT
from forbidden_nb.core.rules import Rules
from forbidden_nb.figures import theme
from forbidden_nb.figures.board_view import board_spec
from forbidden_nb.games import new_game
from forbidden_nb.locale import N_, _
from forbidden_nb.widgets.controls import button
from forbidden_nb.widgets.editors.frame import Editor
from forbidden_nb.widgets.editors.page import Page
from forbidden_nb.widgets.editors.parts import board
from forbidden_nb.widgets.editors.position.cards import DeckTool, PlayerTool, TurnTool
from forbidden_nb.widgets.editors.position.draft import PositionDraft
from forbidden_nb.widgets.editors.position.goal import GoalTool
from forbidden_nb.widgets.editors.position.tools import SandTool, TileTool, Tool, WaterTool
from forbidden_nb.widgets.elements import Node, Spec, html
from forbidden_nb.widgets.table.parts import gauge

TOOLS: dict[str, tuple[type[Tool], ...]] = {
    "island": (TileTool, WaterTool, PlayerTool, DeckTool, TurnTool, GoalTool),
    "desert": (TileTool, SandTool, PlayerTool, DeckTool, TurnTool, GoalTool),
}


class PositionPage(Page):
    """Holds the draft, and hands each click to the tool in use."""

    name, label = "position", N_("Position")

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self._rules: Rules | None = None  # the editor's, when this page last looked
        self._is_given, self._is_stale, self._tool, self._seed = False, False, 0, 1
        self._typing = "", 0  # the box last typed in, and the steps of undo after that

    def take(self, game: Game[Any]) -> None:
        self._begin(game)
        self._is_given = True

    def _begin(self, game: Game[Any]) -> None:
        self._draft = PositionDraft(game, self.editor._powers.values())
        self._rules, self._is_given, self._is_stale = self.editor._rules, False, False
        self._tools = [kind(self._draft) for kind in TOOLS[game.rules._game]]

    @property
    def _is_wanted(self) -> bool:
        """Whether this is somebody's position, and not just the deal that the page began with."""
        return self._rules is not None and (self._is_given or bool(self._draft.earlier))

    @property
    def draft(self) -> PositionDraft:
        """The position, under the editor's present rules if it can be."""
        rules = self.editor._rules
        if type(rules) is not type(self._rules) or (rules != self._rules and not self._is_wanted):
            self._begin(new_game(rules, self._seed))
        self._rules, self._draft.powers = rules, list(self.editor._powers.values())
        self._is_stale = not self._draft.follow(rules)
        return self._draft

    def start(self) -> Game[Any] | None:
        return self.draft.game if self._is_wanted or self.editor._page is self else None

    def download(self) -> tuple[str, Callable[[], tuple[str, bytes]]]:
        return _("Download this position"), self.file

    def file(self) -> tuple[str, bytes]:
        name = self.editor._file_name("-position.toml", self.draft.data["puzzle"].get("title", ""))
        return name, syntax.to_toml(self.draft.as_file())

    def on_tool(self, number: str) -> None:
        self._tool = int(number)

    def on_do(self, verb: str, words: str = "") -> None:
        with self.draft.changing():
            if answer := getattr(self._tools[self._tool], f"on_{verb}", None):
                answer(*filter(None, words.split(":")))

    def on_cell(self, cell: str) -> None:
        self.on_do("cell", cell)

    def on_type(self, box: str, text: str) -> None:
        draft = self.draft
        with draft.changing():
            draft.data["puzzle"][box] = text[:LONGEST_TEXT]
        if self._typing == (box, len(draft.earlier) - 1):  # Undo takes back a text, not a letter
            draft.earlier.pop()
        self._typing = box, len(draft.earlier)

    def on_undo(self) -> None:
        draft, tool = self.draft, self._tools[self._tool]
        if isinstance(tool, TileTool) and draft.earlier:
            tool.step_back()
        draft.undo()

    def on_deal(self) -> None:
        old, self._seed = self.draft, self._seed + 1
        self._begin(new_game(self.editor._rules, self._seed))
        self._draft.earlier = [*old.earlier, old.data]

    def view(self) -> tuple[Node, list[Node | None], Spec]:
        draft, tool = self.draft, self._tools[self._tool]
        state, caption = draft.state, tool.caption()
        if outcome := draft.game._states[0].outcome:
            caption = _("This game is already over. {reason}").format(reason=outcome)
        if self._is_stale:
            caption = _("This position keeps the earlier rules. Press New deal for the new ones.")
        figure = board_spec(state, see_through=tool.sees_through())
        cards = _("Flood cards") if tool.is_island else _("Storm cards")
        meter = gauge(state.meter, state.level, cards, "{level}/{top}", _("Level {level} of {top}"))
        meter[1]["style"] = f"--water:{theme.WATER if tool.is_island else theme.DEEP_SAND}"
        tabs = (
            button(f"tool:{number}", _(one.label), one is tool)
            for number, one in enumerate(self._tools)
        )
        side = [html(".tabs", *tabs), *tool.view()]
        return board(state, figure, caption, tool.looks(), meter), side, figure

    def buttons(self) -> list[Node]:
        undo = button("undo", _("Undo"), usable=bool(self.draft.earlier), key="u")
        return [undo, button("deal", _("New deal"))]


class PositionEditor(Editor):
    """Set up a position, from rules, a game or a file. The result is `.game`."""

    _page_types = (PositionPage,)

    def save(self, path: disk.FilePath) -> None:
        """Write the position, with its goal, to a TOML file that `fnb.load` opens."""
        assert isinstance(self._page, PositionPage)
        disk.write_atomically(path, self._page.file()[1])
