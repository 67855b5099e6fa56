"""How far things are, and which tiles the team's routes run over."""

from collections.abc import Hashable, Iterable, Mapping

from forbidden_nb.island import movement
from forbidden_nb.island.pieces import LANDING, TREASURES
from forbidden_nb.island.state import IslandState

Cells = tuple[str, ...]
FAR = 12  # the distance to wherever there is no way to
STANDING_POWERS = frozenset({"fly", "shore_two", "give_anywhere", "navigate"})  # change no `move`
MOST_MAPS = 64


class Routes(dict[Cells, dict[str, int]]):
    """`routes[goals][cell]` is the number of moves from a cell to the nearest of some goals."""

    def __init__(self, state: IslandState, role: str) -> None:
        self.cells = state.grid.cells
        self.origins: Mapping[str, Iterable[str]]  # the cells from which one move leads to each
        steps = self.origins = {cell: movement.moves(state, role, cell) for cell in state.standing}
        if state.rules._own_powers[role]:  # only a user's own power can be one-way
            self.origins = {cell: [c for c in steps if cell in steps[c]] for cell in steps}

    def __missing__(self, goals: Cells) -> dict[str, int]:
        distance, origins = dict.fromkeys(self.cells, FAR), self.origins
        reached = [goal for goal in goals if goal in origins]
        for goal in reached:
            distance[goal] = 0
        for cell in reached:  # the list grows as it is explored
            further = distance[cell] + 1
            for other in origins[cell]:
                if further < distance[other]:
                    distance[other] = further
                    reached.append(other)
        self[goals] = distance
        return distance


_MAPS: dict[Hashable, Routes] = {}


def routes(state: IslandState, role: str) -> Routes:
    """A role's routes, without flights. They are worked out again only when a tile sinks."""
    if state.rules._own_powers[role]:  # a user's power may look at anything on the board
        key: Hashable = (state.rules._own_powers[role], role, state.flooded, *state.pawns.items())
    else:
        key = None
    key = (key, state.grid, state.sunk, state.powers[role] - STANDING_POWERS)
    found = _MAPS.get(key)
    if found is None:
        if len(_MAPS) >= MOST_MAPS:
            _MAPS.clear()
        if not state.rules._own_powers[role]:
            state = state.copy()
            state.flooded = frozenset()  # floods come and go, so no route counts on diving them
        found = _MAPS[key] = Routes(state, role)
    return found


def sites(state: IslandState) -> dict[str, Cells]:
    """For each treasure still to be captured, its tiles that have not sunk."""
    return {
        treasure: tuple([cell for cell in state.treasure_cells(treasure) if cell not in state.sunk])
        for treasure in TREASURES
        if treasure not in state.captured
    }


def traffic(state: IslandState, travellers: Mapping[str, float]) -> dict[str, float]:
    """How many pass over each tile, if so many walk from each cell to Fools' Landing.

    They take the shortest ways, and share themselves out where there are several.
    """
    adjacent, sunk = state.grid.adjacent, state.sunk
    reached = [state.cell_of[LANDING]]
    distance = {reached[0]: 0}
    for cell in reached:
        for other in adjacent[cell]:
            if other not in distance and other not in sunk:
                distance[other] = distance[cell] + 1
                reached.append(other)
    passing = dict.fromkeys(state.standing, 0.0)
    for cell in reversed(reached[1:]):
        if leaving := passing[cell] + travellers.get(cell, 0):
            nearer = [
                other for other in adjacent[cell] if distance.get(other) == distance[cell] - 1
            ]
            for other in nearer:
                passing[other] += leaving / len(nearer)
    return passing
