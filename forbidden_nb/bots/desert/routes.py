"""How far things are, in actions, for a pawn that digs through whatever is in its way."""

from collections.abc import Collection, Mapping
from functools import cache
from heapq import heapify, heappop, heappush

from forbidden_nb.desert import movement
from forbidden_nb.desert.state import DesertState
from forbidden_nb.desert.terrain import terrain_of

Links = Mapping[str, Collection[str]]  # cell -> the cells from which one move leads to it
Way = tuple[float, str, str]  # the actions needed, the goal, and the next cell on the way
NOTHING: frozenset[str] = frozenset()


def links(state: DesertState, role: str) -> Links:
    """The moves that a role could make if no tile were blocked."""
    swept = terrain_of(state.eye, NOTHING, state.terrain.tunnels)
    if state.rules._own_powers[role]:
        state = state.copy()
        state.terrain = swept
        moves = {cell: movement.moves(state, role, cell) for cell in state.standing}
        return {cell: [origin for origin in moves if cell in moves[origin]] for cell in moves}
    diagonal = "diagonal" in state.powers[role]
    tunnels = {cell: swept.steps(cell, diagonal, False) for cell in swept.tunnels}
    return _overland(state.eye, diagonal) | tunnels


@cache
def _overland(eye: str, diagonal: bool) -> dict[str, Collection[str]]:
    terrain = terrain_of(eye, NOTHING, NOTHING)
    return {cell: terrain.steps(cell, diagonal, False) for cell in terrain.standing}


def digs(state: DesertState, role: str, sand: int) -> int:
    """The actions that a role needs to remove so much sand."""
    each = state.rules.archeologist_digs if "dig_two" in state.powers[role] else 1
    return -(-sand // each)


def tolls(state: DesertState, role: str) -> dict[str, int]:
    """The digs that a role needs before it can walk on each blocked tile."""
    if "climb" in state.powers[role]:
        return {}
    passable = state.rules.blocked_at - 1
    return {cell: digs(state, role, state.sand[cell] - passable) for cell in state.terrain.blocked}


def ways(links: Links, tolls: Mapping[str, int], goals: Mapping[str, float]) -> dict[str, Way]:
    """The cheapest way from each cell to any goal, where each goal has a cost of its own."""
    queue = [(cost, goal, goal, goal) for goal, cost in goals.items()]
    heapify(queue)
    found: dict[str, Way] = {}
    best = dict(goals)
    while queue:
        cost, goal, onward, cell = heappop(queue)
        if cell not in found:
            found[cell] = cost, goal, onward
            cost += 1 + tolls.get(cell, 0)
            for origin in links[cell]:
                if origin not in best or cost < best[origin]:
                    best[origin] = cost
                    heappush(queue, (cost, goal, cell, origin))
    return found


@cache
def steps_from(cell: str) -> Mapping[str, int]:
    """The steps to every cell across an empty desert: a quick guess at a distance."""
    return terrain_of(cell, NOTHING, NOTHING).distances(cell, False, False, 8)
