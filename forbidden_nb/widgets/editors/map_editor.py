"""Paint an island, and watch its graph change."""

from functools import lru_cache
from typing import NamedTuple

import networkx as nx

from forbidden_nb.analysis.sizes import cut_size
from forbidden_nb.core.cells import Grid, cell_at, coordinates
from forbidden_nb.core.rules import Rules
from forbidden_nb.figures import theme
from forbidden_nb.island.layouts import LAYOUTS
from forbidden_nb.island.pieces import TILES
from forbidden_nb.locale import N_, _, name_of, ngettext
from forbidden_nb.widgets.controls import button, menu
from forbidden_nb.widgets.editors.frame import Editor
from forbidden_nb.widgets.editors.page import Page
from forbidden_nb.widgets.editors.parts import group, row
from forbidden_nb.widgets.elements import Node, html

Land = frozenset[tuple[int, int]]  # columns and rows
COLUMNS, ROWS = 10, 8  # room for every named layout; a larger drawing gets a larger sea
MEASURES = {
    "edges": (N_("Links"), N_("pairs of tiles that touch")),
    "diameter": (N_("Longest trip"), N_("steps between the farthest tiles")),
    "mean_distance": (N_("Average trip"), N_("steps between any two tiles")),
    "smallest_cut": (N_("Smallest cut"), N_("tiles that must sink to split it")),
}


class Survey(NamedTuple):
    """The measures of any land, finished or not, for a pawn that walks."""

    edges: int
    diameter: int
    mean_distance: float
    smallest_cut: int
    chokes: Land  # tiles whose loss alone splits the land
    strays: Land  # tiles that are not joined to the largest piece


@lru_cache(maxsize=32)
def survey(land: Land) -> Survey:
    graph = Grid(sorted(land)).graph
    trips = [
        n for _cell, row in nx.all_pairs_shortest_path_length(graph) for n in row.values() if n
    ]
    mainland = max(nx.connected_components(graph), key=len, default=set())
    return Survey(
        edges=graph.number_of_edges(),
        diameter=max(trips, default=0),
        mean_distance=sum(trips) / max(len(trips), 1),
        smallest_cut=cut_size(graph),
        chokes=frozenset(map(coordinates, nx.articulation_points(graph))),
        strays=frozenset(map(coordinates, set(graph) - mainland)),
    )


def land_of(layout: str) -> Land:
    """A layout's tiles, in the middle of the sea."""
    rows = LAYOUTS.get(layout, layout).split()
    left, top = max(0, COLUMNS - len(rows[0])) // 2, max(0, ROWS - len(rows)) // 2
    marks = ((x, y, mark) for y, line in enumerate(rows) for x, mark in enumerate(line))
    return frozenset((left + x, top + y) for x, y, mark in marks if mark == "#")


def drawing_of(land: Land) -> str:
    """The layout, without the sea around it."""
    columns, rows = (range(min(along), max(along) + 1) for along in zip(*land, strict=True))
    return " ".join("".join("#" if (x, y) in land else "." for x in columns) for y in rows)


class MapPage(Page):
    """The rules take the painting whenever it is a whole island."""

    name, label, games = "map", N_("Map"), ("island",)

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.land: Land = frozenset()
        self._layout = ""  # the rules' layout when this page last looked
        self._size = COLUMNS, ROWS
        self._earlier: list[Land] = []

    def problem(self) -> str:
        extra = len(self.land) - len(TILES)
        if extra > 0:
            words = ngettext("Remove {count} tile.", "Remove {count} tiles.", extra)
        elif extra < 0:
            words = ngettext("Paint {count} more tile.", "Paint {count} more tiles.", -extra)
        elif survey(self.land).strays:
            words = _("Join the tiles marked ✕ to the rest, side by side.")
        else:
            return ""
        return words.format(count=abs(extra))

    def baseline(self) -> tuple[Rules, tuple[str, str]]:
        return self.editor.rules.but(layout="standard"), (_("Standard map"), _("Your map"))

    def _paint(self, land: Land) -> None:
        if land != self.land:
            self._earlier.append(self.land)
            self._show(land)

    def _show(self, land: Land) -> None:
        self.land = land
        if not self.problem():
            self.editor._change(layout=drawing_of(land))
            self._layout = self.editor.rules.layout

    def on_land(self, cell: str) -> None:
        self._paint(self.land | {coordinates(cell)})

    def on_sea(self, cell: str) -> None:
        self._paint(self.land - {coordinates(cell)})

    def on_layout(self, name: str) -> None:
        if name in LAYOUTS:
            self._paint(land_of(name))

    def on_clear(self) -> None:
        self._paint(frozenset())

    def on_undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def view(self) -> tuple[Node, list[Node | None], None]:
        if self._layout != self.editor.rules.layout:
            self._layout = self.editor.rules.layout
            self.land, self._earlier = land_of(self._layout), []
            columns, rows = (1 + max(along) for along in zip(*self.land, strict=True))
            self._size = max(COLUMNS, columns), max(ROWS, rows)
        problem = self.problem()
        chosen = self._layout if self._layout in LAYOUTS and not problem else "own"
        options = {name: name_of(name) for name in LAYOUTS} | {"own": _("Your own map")}
        count = _("{count} of {all} tiles").format(count=len(self.land), all=len(TILES))
        undo = button("undo", _("Undo"), usable=bool(self._earlier), key="u")
        side: list[Node | None] = [
            group([html("strong.ed-title", count), undo, button("clear", _("Clear"))]),
            row(_("Start from"), menu("layout", options, chosen, _("Start from"))),
            self._measures(),
        ]
        return self._picture(problem), side, None

    def _picture(self, problem: str) -> Node:
        columns, rows = self._size
        squares = [self._square(x, y) for y in range(rows) for x in range(columns)]
        sea = html(".ed-map", *squares, style=f"--columns:{columns};--rows:{rows}")
        advice = _("Click or drag to paint. Click a tile to remove it.")
        if survey(self.land).chokes:
            advice = _("If a tile marked ! sinks, the island splits.")
        words = html(
            ".caption.ed-todo" if problem else ".caption", problem or advice, role="status"
        )
        return html(".board", html(".ed-ocean", sea), words, style=f"--sea:{theme.SEA}")

    def _square(self, x: int, y: int) -> Node:
        found, cell = survey(self.land), cell_at(x, y)
        place = _("Column {column}, row {row}").format(column=x + 1, row=y + 1)
        if (x, y) not in self.land:
            facts = {"aria_label": place, "aria_pressed": False, "data_paint": "land"}
            return html("button.ed-square", click=f"land:{cell}", **facts)
        mark = "✕" if (x, y) in found.strays else "!" if (x, y) in found.chokes else ""
        east = "ed-east" if (x + 1, y) in self.land else ""
        south = "ed-south" if (x, y + 1) in self.land else ""
        facts = {"aria_label": f"{place} {mark}".strip(), "aria_pressed": True, "data_paint": "sea"}
        look = f"button.ed-square.ed-land.{east}.{south}"
        return html(look, html("i", mark), click=f"sea:{cell}", **facts)

    def _measures(self) -> Node:
        yours, standard = survey(self.land), survey(land_of("standard"))
        lines = [
            html(
                "tr",
                html("th", _(label), html("small", _(meaning)), scope="row"),
                *(html("td", f"{round(getattr(one, key), 2):g}") for one in (yours, standard)),
            )
            for key, (label, meaning) in MEASURES.items()
        ]
        heads = (html("th", text) for text in (_("On foot"), _("Yours"), name_of("standard")))
        return html("table.ed-measures", html("thead", html("tr", *heads)), html("tbody", *lines))


class MapEditor(Editor):
    """Paint an island, see its graph measures, simulate it and play it. The result is `.rules`."""

    _page_types = (MapPage,)
