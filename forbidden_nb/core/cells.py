"""Cells are named as in a spreadsheet. A grid is the graph of which cells touch."""

from collections.abc import Iterable
from functools import cache, lru_cache

import networkx as nx

SIDES = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def cell_at(column: int, row: int) -> str:
    """The name of the cell in a column and row, both counted from 0."""
    return f"{chr(ord('a') + column)}{row + 1}"


@cache
def coordinates(cell: str) -> tuple[int, int]:
    """The column and row of a cell, both counted from 0."""
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1


class Grid:
    """The spaces of one layout. Built once; the lookup tables are read off its graph."""

    def __init__(self, spaces: Iterable[tuple[int, int]]) -> None:
        self._at = {space: cell_at(*space) for space in spaces}
        self.cells = tuple(self._at.values())
        self.graph = self._joined(SIDES)
        corners = self._joined(CORNERS)
        self.adjacent = {cell: tuple(sorted(self.graph[cell])) for cell in self.cells}
        # For each cell, its neighbours and the kind of step that leads to each.
        self._sides = {cell: dict.fromkeys(self.adjacent[cell], "walk") for cell in self.cells}
        self._around = {
            cell: self._sides[cell] | dict.fromkeys(sorted(corners[cell]), "diagonal")
            for cell in self.cells
        }

    def _joined(self, offsets: tuple[tuple[int, int], ...]) -> "nx.Graph[str]":
        graph: nx.Graph[str] = nx.Graph()
        graph.add_nodes_from(self.cells)
        for cell in self.cells:
            for right, down in offsets:
                if other := self.shift(cell, right, down):
                    graph.add_edge(cell, other, kind="adjacent")
        return graph

    def shift(self, cell: str, right: int, down: int) -> str | None:
        """The cell so many columns right and rows down, if the layout has one there."""
        column, row = coordinates(cell)
        return self._at.get((column + right, row + down))

    def neighbours(self, cell: str, diagonal: bool) -> dict[str, str]:
        """Each cell one step away, with the kind of step. Shared: do not change it."""
        return self._around[cell] if diagonal else self._sides[cell]


@lru_cache(maxsize=256)
def grid_of(drawing: str) -> Grid:
    """The grid drawn in `#` and `.`, with its cells in reading order."""
    return Grid(
        (column, row)
        for row, line in enumerate(drawing.split())
        for column, mark in enumerate(line)
        if mark == "#"
    )
