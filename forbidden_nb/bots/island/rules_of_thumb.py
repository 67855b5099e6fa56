"""The casual bot. It lists the errands it could run, and takes a step towards the best one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from random import Random

from forbidden_nb.bots.island.routes import FAR, Cells, routes, sites, traffic
from forbidden_nb.core.actions import Action, action
from forbidden_nb.island import movement
from forbidden_nb.island.pieces import LANDING, SPECIAL_CARDS, TREASURES
from forbidden_nb.island.state import IslandState
from forbidden_nb.island.turn import ENGINE

Errand = tuple[float, Cells, str]  # what it is worth, where to stand, and what to play there


@dataclass(frozen=True)
class Habits:
    """What each errand is worth to the casual bot."""

    capture: float = 30
    go_home: float = 20
    give: float = 10
    give_last_card: float = 20
    wait_near_treasure: float = 0.5
    shore_vital_tile: float = 40
    shore_treasure_tile: float = 7
    shore_route: float = 3
    shore_any_tile: float = 1.5
    just_drawn: float = 0.6  # a tile whose card is in the discards is safe for a while
    haste: float = 0.8  # each step to an errand divides its worth by one plus this
    lift_steps: float = 3.5  # a Helicopter Lift should save more steps than this


HABITS = Habits()


def casual(state: IslandState, _rng: Random, seats: Collection[str] | None = None) -> list[Action]:
    """The casual bot's next actions. With `seats`, it plays only those roles' cards."""
    return choose(state, HABITS, seats)


def choose(
    state: IslandState, habits: Habits, seats: Collection[str] | None = None
) -> list[Action]:
    """The next actions, for a bot with these habits."""
    player = Casual(state, habits, state.pawns if seats is None else seats)
    if len(state.captured) == len(TREASURES) and (escapes := player.plays("escape")):
        return escapes[:1]
    if state.phase == "place":
        return [player.nearest(ENGINE.options(state, "place"), state.turn, player.home)]
    if swimmers := state.swimmers():
        return [player.swim(swimmers[0])]
    if role := state.over_limit():
        return [player.make_room(role)]
    if state.phase != "actions":
        return [player.rescue() or action("draw")]
    return player.run_errand() if state.actions_left else [action("end")]


class Casual:
    """The rules of thumb, applied to one position."""

    def __init__(self, state: IslandState, habits: Habits, seats: Collection[str]) -> None:
        self.state, self.habits, self.seats = state, habits, seats
        self.home = (state.cell_of[LANDING],)

    def run_errand(self) -> list[Action]:
        """Do the best errand if the pawn is in place for it. Otherwise get nearer."""
        state, role, here = self.state, self.state.turn, self.state.pawns[self.state.turn]
        ways, flights = routes(state, role), ENGINE.options(state, "fly")

        def appeal(errand: Errand) -> float:
            steps = min(ways[errand[1]][here], 1 if flights else FAR)
            return round(errand[0] / (1 + self.habits.haste) ** steps, 9)

        _worth, goals, deed = max(self.errands(role), key=appeal)
        if here in goals and deed != "end":
            return [self.best_shore(deed) if deed.startswith("shore") else action(deed)]
        if ride := self.navigate(deed, goals):
            return [ride]
        if here in goals:
            return [action("end")]
        steps = ways[goals][here]
        if steps > self.habits.lift_steps and not flights and (lift := self.spare_lift(goals)):
            return [lift]
        step = self.nearest([*ENGINE.options(state, "move"), *flights], role, goals)
        return [step if step.cells and ways[goals][step.cells[0]] < steps else action("end")]

    def errands(self, role: str) -> Iterator[Errand]:
        """Everything useful that a player could set out to do."""
        state, habits, hand = self.state, self.habits, self.state.hands[role]
        here, wanted, set_size = state.pawns[role], sites(state), state.rules.set_size
        yield 0.01 if wanted else habits.go_home, self.home, "end"
        for treasure, cells in wanted.items():
            if treasure not in hand:
                continue
            collector = self.collector(treasure)
            held = state.hands[collector].count(treasure)
            if hand.count(treasure) >= set_size:
                yield habits.capture, cells, "capture"
            elif collector == role:
                yield habits.wait_near_treasure * held / set_size, cells, "end"
            elif held < set_size and self.has_room(collector, treasure):
                completes = held + hand.count(treasure) >= set_size
                worth = habits.give_last_card if completes else habits.give * held / set_size
                there = here if "give_anywhere" in state.powers[role] else state.pawns[collector]
                yield worth, (there,), f"give {collector} {treasure}"
        for cell, worth in self.worries().items():
            yield worth, tuple(movement.within_reach(state, role, cell)), f"shore {cell}"

    def collector(self, treasure: str) -> str:
        """The player who gathers a treasure's cards: whoever has the most."""
        hands = self.state.hands
        return max(hands, key=lambda role: hands[role].count(treasure))

    def has_room(self, role: str, card: str) -> bool:
        """Whether a player could take a card without losing one that matters as much."""
        hand = self.state.hands[role]
        if len(hand) < self.state.rules.hand_limit:
            return True
        return hand.count(card) + 1 >= self.state.rules.set_size or any(
            other in self.state.captured or other in SPECIAL_CARDS for other in hand
        )

    def worries(self) -> dict[str, float]:
        """What it is worth to shore up each flooded tile."""
        state, habits = self.state, self.habits
        if not state.rules.tiles_sink:
            return {}
        worth = tile_worth(state, habits)
        drawn = state.flood_deck.discards
        return {
            cell: worth[cell] * (habits.just_drawn if state.tiles[cell] in drawn else 1)
            for cell in sorted(state.flooded)
        }

    def best_shore(self, deed: str) -> Action:
        """Shore up the tile in question, and as many more as the same action allows."""
        if "shore_two" not in self.state.powers[self.state.turn]:
            return action(deed)
        worries = self.worries()
        shores = ENGINE.options(self.state, "shore")
        return max(shores, key=lambda shore: round(sum(map(worries.__getitem__, shore.cells)), 9))

    def navigate(self, deed: str, goals: Cells) -> Action | None:
        """Fetch whoever is to be given a card, or else help another pawn on its way."""
        state = self.state
        if "navigate" not in state.powers[state.turn]:
            return None
        here, options = state.pawns[state.turn], ENGINE.options(state, "navigate")
        if deed.startswith("give"):
            fetch = action(f"navigate {deed.split()[1]} {here}")
            return (
                fetch if fetch in options and routes(state, state.turn)[goals][here] > 1 else None
            )
        for role in state.pawns if deed == "end" else ():
            if aim := self.aim(role):
                ride = self.nearest([each for each in options if each.args[0] == role], role, aim)
                distance = routes(state, role)[aim]
                if ride.cells and distance[ride.cells[0]] < distance[state.pawns[role]]:
                    return ride
        return None

    def aim(self, role: str) -> Cells:
        """Where a player must get to: a treasure with a full set, or in the end the helicopter."""
        wanted, hand = sites(self.state), self.state.hands[role]
        full = [cells for t, cells in wanted.items() if hand.count(t) >= self.state.rules.set_size]
        return full[0] if full else () if wanted else self.home

    def spare_lift(self, goals: Cells) -> Action | None:
        """A Helicopter Lift for the player, unless it is the one kept for the escape."""
        state = self.state
        lifts = sum(hand.count("lift") for hand in state.hands.values())
        if lifts <= state.rules.escape_needs_lift:
            return None
        together = state.pawns_on(state.pawns[state.turn])
        group = "+".join(sorted(together)) if self.aim(state.turn) == self.home else state.turn
        rides = [lift for lift in self.plays("lift") if lift.args[1] == group]
        return self.nearest(rides, state.turn, goals) if rides else None

    def rescue(self) -> Action | None:
        """Sandbags for a tile that the team can't do without, if the next card may sink it."""
        state = self.state
        if (
            state.phase != "flood"
            or not state.rules.tiles_sink
            or not state.anyone_holds("sandbags")
        ):
            return None
        for cell, *others in (self.home, *sites(state).values()):
            at_risk = cell in state.flooded and state.tiles[cell] in state.flood_deck.next_cards()
            if at_risk and not others:
                return next((play for play in self.plays("sandbags") if cell in play.cells), None)
        return None

    def swim(self, role: str) -> Action:
        """Swim towards where the pawn is needed. With nowhere to swim, call the helicopter."""
        swims = [swim for swim in ENGINE.options(self.state, "swim") if swim.args[0] == role]
        goals = self.aim(role) or self.home
        if (
            swims
            and routes(self.state, role)[goals][self.nearest(swims, role, goals).cells[0]] < FAR
        ):
            return self.nearest(swims, role, goals)
        lifts = self.plays("lift")[::-1]  # the largest groups first
        return self.nearest(swims + lifts or ENGINE.legal_actions(self.state), role, goals)

    def make_room(self, role: str) -> Action:
        """Over the hand limit: drop a useless card, or play a special one, or drop the least."""
        state, hand = self.state, self.state.hands[role]
        worries, goals = self.worries(), self.aim(role) or self.home

        def use(card: str) -> float:
            if card in state.captured:
                return 0
            if card in SPECIAL_CARDS:
                lifts = sum(cards.count("lift") for cards in state.hands.values())
                last = card == "lift" and lifts == 1 and len(state.captured) >= len(TREASURES) - 1
                return 100 if last else 0.5
            in_team = sum(cards.count(card) for cards in state.hands.values())
            return 0 if hand.count(card) > state.rules.set_size else in_team + hand.count(card)

        card = min(hand, key=use)
        if card == "sandbags" and worries:
            return action(f"sandbags {role} {max(worries, key=worries.__getitem__)}")
        if card == "lift" and (rides := [r for r in self.plays("lift") if r.args[1] == role]):
            return self.nearest(rides, role, goals)
        return action(f"discard {role} {card}")

    def plays(self, verb: str) -> list[Action]:
        """The ways to play a special card from a hand that is the bot's to play."""
        return [play for play in ENGINE.options(self.state, verb) if play.args[0] in self.seats]

    def nearest(self, options: list[Action], role: str, goals: Cells) -> Action:
        """The option that ends nearest the goals, and of those nearest home. With none, `end`."""
        ways = routes(self.state, role)
        there, home = ways[goals], ways[self.home]
        return min(
            options, key=lambda go: (there[go.cells[0]], home[go.cells[0]]), default=action("end")
        )


_WORTH: dict[object, dict[str, float]] = {}


def tile_worth(state: IslandState, habits: Habits) -> dict[str, float]:
    """How much each tile matters. It changes only with a sinking or a capture."""
    wanted, home = sites(state), state.cell_of[LANDING]
    key = (habits, state.grid, state.sunk, home, *wanted.values())
    if (worth := _WORTH.get(key)) is None:
        travellers = {cell: 1 / len(cells) for cells in wanted.values() for cell in cells}
        travellers = {cell: travellers.get(cell, 0) + 0.1 for cell in state.standing}
        passing = traffic(state, travellers)
        worth = {
            cell: habits.shore_any_tile + habits.shore_route * n for cell, n in passing.items()
        }
        for cells in wanted.values():
            for cell in cells:
                worth[cell] += habits.shore_treasure_tile if cells[1:] else habits.shore_vital_tile
        worth[home] = habits.shore_vital_tile
        _WORTH.clear()
        _WORTH[key] = worth
    return worth
