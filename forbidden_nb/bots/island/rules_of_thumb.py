"""The casual bot. It tries each action, takes the one that looks best, and never thinks back."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from forbidden_nb.bots.island import manners
from forbidden_nb.bots.island.routes import FAR, Cells, quickest_routes, sites, usual_traffic
from forbidden_nb.bots.search import DIGITS, best_plans
from forbidden_nb.core.actions import Action, action
from forbidden_nb.island import movement
from forbidden_nb.island.pieces import LANDING, TREASURES
from forbidden_nb.island.state import IslandState
from forbidden_nb.island.turn import ENGINE


@dataclass(frozen=True)
class Habits:
    """What the casual bot cares about, in points."""

    capture: float = 600
    card: float = 7.5  # each card that the team needs, whoever holds it
    full_set: float = 105  # in one hand
    gathering: float = 5.3  # part of a set is worth its share to this power
    stalled: float = 15  # a set that can't be made until the discards come back
    full_hand: float = 5.2  # each useful card that the player's next draw might force out
    lift: float = 8
    last_lift: float = 70  # more, near the end, for the one that the escape needs
    sandbags: float = 6.5
    any_tile: float = 2
    route: float = 2.3  # each traveller who passes over a tile on the way home
    site: float = 7.5  # one of a treasure's two tiles
    both_sites: float = 3.3  # a factor, when both are flooded
    vital: float = 80  # Fools' Landing, or a treasure's last tile
    safe_for_now: float = 0.67  # a factor, for a tile whose card can't be the next one drawn
    sandbags_price: float = 40  # they are played to save a tile worth more than this
    near_site: float = 95  # a player with a full set
    near_collector: float = 32  # a player with cards that another is gathering
    near_home: float = 1.9
    near_home_at_end: float = 115
    half_way: float = 2.6  # the steps at which being near is worth half
    action: float = 3.8  # each that is not yet spent
    shore_at_hand: float = 0.34  # a flooded tile within reach, as a share of what it puts at stake


HABITS = Habits()


def casual(state: IslandState, _rng: Random, seats: Collection[str] | None = None) -> list[Action]:
    """The casual bot's next actions. With `seats`, it plays only those roles' cards."""
    return plan(state, HABITS, seats)


def plan(state: IslandState, habits: Habits, seats: Collection[str] | None = None) -> list[Action]:
    """The actions up to the next card, for a bot with these habits."""
    seats = state.pawns if seats is None else seats
    if obvious := manners.obvious(state, seats):
        return obvious
    player = Casual(state, habits, seats)
    if manners.is_drawing(state):
        return [player.sandbags() or action("draw")]
    plans = best_plans(
        ENGINE, state, player.choices, player.score, manners.position, 1, player.promise
    )
    return manners.carried_out(state, next(manners.finished(plans), None), seats)


class Casual:
    """The rules of thumb, applied to one turn."""

    def __init__(self, state: IslandState, habits: Habits, seats: Collection[str]) -> None:
        self.state, self.habits, self.seats = state, habits, seats
        self.home, self.sites = state.cell_of[LANDING], sites(state)
        self.routes = {role: quickest_routes(state, role) for role in state.pawns}
        self.near = [1 / (1 + steps / habits.half_way) for steps in range(FAR + 1)]
        self.worth, next_cards = self.tile_worth(), state.flood_deck.next_cards()
        self.stake = {
            cell: self.worth[cell] * (1 if state.tiles[cell] in next_cards else habits.safe_for_now)
            for cell in sorted(state.flooded)
        }
        self.hands_seen: dict[object, tuple[float, list[tuple[float, str, str]]]] = {}

    def tile_worth(self) -> dict[str, float]:
        """What it would cost to lose each flooded tile."""
        state, habits, passing = self.state, self.habits, usual_traffic(self.state)
        worth = {cell: habits.any_tile + habits.route * passing[cell] for cell in state.flooded}
        for cells in self.sites.values():
            site = habits.site * (habits.both_sites if state.flooded.issuperset(cells) else 1)
            for cell in state.flooded.intersection(cells):
                worth[cell] += site if len(cells) > 1 else habits.vital
        worth[self.home] = habits.vital
        return {cell: round(n, DIGITS) * state.rules.tiles_sink for cell, n in worth.items()}

    def score(self, state: IslandState) -> float:
        """The cards, plus each pawn's nearness to where it is wanted, less what may sink."""
        total, errands = self.cards(state)
        for worth, role, goal in errands:
            total += (
                worth * self.near[self.routes[role][self.cells(state, goal)][state.pawns[role]]]
            )
        return total - sum([stake for cell, stake in self.stake.items() if cell in state.flooded])

    def cells(self, state: IslandState, goal: str) -> Cells:
        """Where an errand leads: to a player, to a treasure's tiles, or home."""
        return (state.pawns[goal],) if goal in state.pawns else self.sites.get(goal, (self.home,))

    def cards(self, state: IslandState) -> tuple[float, list[tuple[float, str, str]]]:
        """What the hands are worth, and the errands that they set: (worth, role, goal)."""
        key = (state.captured, *state.hands.values())
        if key in self.hands_seen:
            return self.hands_seen[key]
        habits, rules, hands, size = self.habits, state.rules, state.hands, state.rules.set_size
        wanted = [treasure for treasure in self.sites if treasure not in state.captured]
        home = habits.near_home if wanted else habits.near_home_at_end
        errands, ours = [(home, role, LANDING) for role in hands], sum(hands.values(), ())
        total = habits.capture * len(state.captured)
        for treasure in wanted:
            held = {role: hand.count(treasure) for role, hand in hands.items()}
            collector, in_team = max(held, key=held.__getitem__), ours.count(treasure)
            share = min(held.pop(collector) / size, 1)
            total += habits.full_set * share**habits.gathering + habits.card * min(in_team, size)
            total -= habits.stalled * (in_team + state.treasure_deck.cards.count(treasure) < size)
            if share == 1:
                errands.append((habits.near_site, collector, treasure))
                continue
            for giver in filter(held.__getitem__, held):
                goal = giver if "give_anywhere" in state.powers[giver] else collector
                errands.append((habits.near_collector * share**2, giver, goal))
        total += habits.lift * ours.count("lift") + habits.sandbags * ours.count("sandbags")
        total += habits.last_lift * (rules.escape_needs_lift and "lift" in ours and len(wanted) < 2)
        useful = sum(map(hands[state.turn].count, wanted))
        total -= habits.full_hand * max(0, useful + rules.treasure_draws - rules.hand_limit)
        self.hands_seen[key] = total, errands
        return total, errands

    def promise(self, state: IslandState) -> float:
        """A guess at what the remaining actions will add. It makes a step to a flood worthwhile."""
        if not state.actions_left:
            return 0
        reach = movement.within_reach(state, state.turn, state.pawns[state.turn])
        best = max([self.stake[cell] for cell in reach if cell in state.flooded], default=0)
        return self.habits.action * state.actions_left + self.habits.shore_at_hand * best

    def choices(self, state: IslandState) -> list[Action]:
        """The actions worth trying. Flights and rides must go straight to where a pawn is wanted."""
        if waiting := (state.swimmers() or [state.over_limit()])[0]:
            goals = [*self.goals(state, waiting), self.home]
            group = state.pawns_on(state.pawns[waiting]) if state.swimmers() else [waiting]
            trips = [(group, cell) for cell in goals]
            return manners.ways_out(state, self.seats, trips, self.worst(state))
        if state.outcome or state.phase != "actions" or not state.actions_left:
            return []
        role, here = state.turn, state.pawns[state.turn]
        legal, goals = ENGINE.options_without_cards(state), self.goals(state, role)
        group = state.pawns_on(here) if len(state.captured) == len(TREASURES) else [role]
        found = manners.lifts(state, self.seats, [(group, cell) for cell in goals])
        found += legal["capture"] + legal["shore"] + legal["move"]
        found += [give for give in legal["give"] if give.args[1] not in state.captured]
        found += [flight for flight in legal.get("fly", ()) if flight.cells[0] in goals]
        if rides := legal.get("navigate"):
            stops = {other: [here, *self.goals(state, other)] for other in state.pawns}
            found += [ride for ride in rides if ride.cells[0] in stops[ride.args[0]]]
        return found

    def goals(self, state: IslandState, role: str) -> list[str]:
        """The cells where a pawn is wanted."""
        errands, chore = self.cards(state)[1], self.habits.near_home
        places = [goal for worth, who, goal in errands if who == role and worth != chore]
        cells = [cell for goal in places for cell in self.cells(state, goal)]
        return cells + self.worst(state) if role == state.turn else cells

    def worst(self, state: IslandState) -> list[str]:
        """The flooded tile with the most at stake, if there is one."""
        wet = [cell for cell in self.stake if cell in state.flooded]
        return [max(wet, key=self.stake.__getitem__)] if wet else []

    def sandbags(self) -> Action | None:
        """Sandbags for a tile that the team can't do without, if the next card may sink it."""
        state, next_cards = self.state, self.state.flood_deck.next_cards()
        for cell in sorted(self.stake, key=self.stake.__getitem__, reverse=True):
            if self.worth[cell] > self.habits.sandbags_price and state.tiles[cell] in next_cards:
                return action(f"sandbags {manners.holder(state, 'sandbags', self.seats)} {cell}")
        return None
