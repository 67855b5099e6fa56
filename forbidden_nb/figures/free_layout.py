"""Lets a graph find its own shape: tiles lie as far apart as they are steps apart.

This is stress majorization, begun from the board so that each node has a short way to go.
networkx has such layouts, but they need numpy, which JupyterLite lacks.
"""

from functools import lru_cache

import networkx as nx

from forbidden_nb.analysis.graphs import edges_of, undirected
from forbidden_nb.core.state import State
from forbidden_nb.figures.edges import Places, place_of

_ROUNDS = 25
_GAP = 0.82  # the least room between two nodes, in cells


@lru_cache(maxsize=64)
def free_places(state: State, role: str) -> Places:
    """Where each node settles, within the bounds of the board. Do not change the result."""
    graph = undirected(edges_of(state, role))
    steps = dict(nx.all_pairs_shortest_path_length(graph))
    wanted = [[steps[a].get(b, _apart(a, b)) for b in graph] for a in graph]
    # A slight twist, or tiles that lie in one line could never leave it.
    spots = [place_of(cell) + 0.01j ** (n % 2) * 0.002 * n for n, cell in enumerate(graph)]
    board = [place_of(cell) for cell in state.grid.cells]
    for _round in range(_ROUNDS if len(spots) > 1 else 0):
        for n, row in enumerate(wanted):
            spots[n] = _best_place(spots[n], spots, row)
    for _round in range(8):
        spots = _spread(_fitted(spots, board))
    return dict(zip(graph, _fitted(spots, board), strict=True))


def _apart(a: str, b: str) -> float:
    """Tiles with no route between them keep a little more than their distance on the board."""
    return 0.7 + abs(place_of(a) - place_of(b))


def _best_place(here: complex, spots: list[complex], distances: list[float]) -> complex:
    """The mean of where each other node would like this one. Near nodes count for more."""
    total, weights = 0j, 0.0
    for there, distance in zip(spots, distances, strict=True):
        if distance:
            weight, away = 1 / (distance * distance), here - there
            total += weight * (there + distance * away / (abs(away) or 1))
            weights += weight
    return total / weights


def _box(spots: list[complex]) -> tuple[complex, complex]:
    """The middle and the size of the box round some points."""
    xs, ys = [spot.real for spot in spots], [spot.imag for spot in spots]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return (low + high) / 2, high - low


def _fitted(spots: list[complex], board: list[complex]) -> list[complex]:
    (middle, size), (centre, room) = _box(spots), _box(board)
    across, down = room.real / max(size.real, 0.5), room.imag / max(size.imag, 0.5)
    across, down = min(across, 1.5 * down), min(down, 1.5 * across)  # stretch, but not much
    moved = [spot - middle for spot in spots]
    return [centre + 0.1j + complex(at.real * across, at.imag * down) for at in moved]


def _spread(spots: list[complex]) -> list[complex]:
    for i in range(len(spots)):
        for j in range(i):
            away = spots[i] - spots[j] or 0.01
            if abs(away) < _GAP:
                push = away / abs(away) * (_GAP - abs(away)) / 2
                spots[i], spots[j] = spots[i] + push, spots[j] - push
    return spots
