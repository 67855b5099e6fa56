"""Which of the legal actions are worth a search's time."""

from collections.abc import Collection, Iterable

from forbidden_nb.bots.island.judge import Judge
from forbidden_nb.bots.island.routes import Cells
from forbidden_nb.core.actions import Action, action
from forbidden_nb.island.pieces import TREASURES
from forbidden_nb.island.state import IslandState
from forbidden_nb.island.turn import ENGINE

WORRIES = 3  # so many of the flooded tiles are thought of as places to go
VITAL = 40  # a flooded tile of this worth may be worth a Helicopter Lift


def holder(state: IslandState, card: str, seats: Collection[str]) -> str | None:
    """Of the seats that hold a card, the one with the fullest hand."""
    holders = [role for role, hand in state.hands.items() if card in hand and role in seats]
    return max(holders, key=lambda role: len(state.hands[role]), default=None)


class Choices:
    """Picks from what the engine allows. It plays cards only from the hands of its `seats`."""

    def __init__(self, judge: Judge, seats: Collection[str]) -> None:
        self.judge, self.seats, self.home = judge, seats, judge.tiles.home
        self.worries = judge.tiles.worst(judge.state, WORRIES)

    def __call__(self, state: IslandState) -> list[Action]:
        """The actions to try next. None of them reveals anything."""
        if state.outcome:
            return []
        if swimmers := state.swimmers():
            return self._rescues(state, swimmers[0])
        if role := state.over_limit():
            return self._ways_to_make_room(state, role)
        if state.phase != "actions":
            return []
        lifts = self._lifts(state)
        return lifts + self._paid_actions(state) if state.actions_left else lifts

    def _paid_actions(self, state: IslandState) -> list[Action]:
        shores, moves = ENGINE.options(state, "shore"), ENGINE.options(state, "move")
        most = max([len(shore.cells) for shore in shores], default=0)
        walked = {move.cells for move in moves}
        return [
            *ENGINE.options(state, "capture"),
            *[shore for shore in shores if len(shore.cells) == most],
            *[give for give in ENGINE.options(state, "give") if give.args[1] not in state.captured],
            *moves,
            *[flight for flight in ENGINE.options(state, "fly") if flight.cells not in walked],
            *self._navigations(state),
        ]

    def _navigations(self, state: IslandState) -> list[Action]:
        """For each other pawn and each place where it is wanted, the ride that ends nearest."""
        rides: dict[str, list[Action]] = {}
        for ride in ENGINE.options(state, "navigate"):
            rides.setdefault(ride.args[0], []).append(ride)
        found = []
        for role, options in rides.items():
            there, goals = state.pawns[role], [*self._aims(state, role), self.home]
            if there in self._aims(state, state.turn):
                goals.append(state.pawns[state.turn])
            for goal in goals:
                steps = self.judge.routes[role][goal,]
                ends = [steps[ride.cells[0]] for ride in options]
                if min(ends) < steps[there]:
                    found.append(options[ends.index(min(ends))])
        return list(dict.fromkeys(found))

    def _lifts(self, state: IslandState) -> list[Action]:
        """Helicopter Lifts that serve this turn. Any other can wait for its passenger's turn."""
        if not (owner := holder(state, "lift", self.seats)):
            return []
        role, here, trips = state.turn, state.pawns[state.turn], []
        cards = self.judge.cards.appraise(state)
        if not cards.prospects and cards.spare_lifts > 0:
            trips += [(state.pawns_on(cell), self.home) for cell in state.pawns.values()]
        if state.actions_left:
            aims, worth = self._aims(state, role), self.judge.tiles.worth
            vital = [cell for cell in self._wet(state) if worth[cell] >= VITAL]
            beside = state.grid.adjacent[here]
            trips += [([role], cell) for cell in (*aims, *vital) if cell not in beside]
            trips += [([other], here) for other, cell in state.pawns.items() if cell in aims]
        return _legal_lifts(state, owner, trips)

    def _rescues(self, state: IslandState, role: str) -> list[Action]:
        swims = [swim for swim in ENGINE.options(state, "swim") if swim.args[0] == role]
        if not (owner := holder(state, "lift", self.seats)):
            return swims
        group = state.pawns_on(state.pawns[role])
        trips = [(group, cell) for cell in (*self._aims(state, role), self.home)]
        return swims + _legal_lifts(state, owner, trips)

    def _ways_to_make_room(self, state: IslandState, role: str) -> list[Action]:
        """Playing a special card comes first, so that it wins a tie with throwing it away."""
        found, hand = [], state.hands[role] if role in self.seats else ()
        if "sandbags" in hand:
            found += [action(f"sandbags {role} {c}") for c in self.judge.tiles.worst(state, 1)]
        if "lift" in hand:
            trips = [
                ([pawn], cell)
                for pawn in state.pawns
                for cell in (*self._aims(state, pawn), self.home, *self._wet(state))
            ]
            found += _legal_lifts(state, role, trips)
        return found + ENGINE.options(state, "discard")

    def _aims(self, state: IslandState, role: str) -> Cells:
        aims = self.judge.cards.aims(state, role)
        return (*aims, self.home) if len(state.captured) >= len(TREASURES) - 1 else aims

    def _wet(self, state: IslandState) -> list[str]:
        return [cell for cell in self.worries if cell in state.flooded]


def _legal_lifts(
    state: IslandState, owner: str, trips: Iterable[tuple[list[str], str]]
) -> list[Action]:
    """The Helicopter Lifts that would take these groups to these cells, if the engine agrees."""
    wanted = [action(f"lift {owner} {'+'.join(sorted(group))} {cell}") for group, cell in trips]
    legal = set(ENGINE.options(state, "lift")) if wanted else ()
    return [lift for lift in dict.fromkeys(wanted) if lift in legal]
