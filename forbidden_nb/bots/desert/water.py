"""How much the bots fear the sun."""

from forbidden_nb.bots.desert.knowledge import sun_layers, sun_odds
from forbidden_nb.bots.desert.weights import Weights
from forbidden_nb.desert.state import DesertState


class Thirst:
    """The worth of each canteen, from the suns that may come before its owner can move again."""

    def __init__(self, state: DesertState, weights: Weights, cards_to_come: float) -> None:
        self.weights = weights
        self.layers = sun_layers(state)
        rules, each_turn = state.rules, state.cards_per_turn
        first = state.draws_left if state.phase == "storm" else each_turn
        mover, *others = state.turn_order()
        self.draws = {role: first + i * each_turn for i, role in enumerate([*others, mover])}
        suns = cards_to_come * rules.sun_cards / len(rules._storm_cards)
        self.carriers = [role for role in state.pawns if "well" in state.powers[role]]
        relief = 1 + weights.tunnel_relief * len(state.terrain.tunnels)
        relief += weights.carrier_relief * bool(self.carriers)
        self.fade = suns / (suns + weights.sun_dodged * relief)
        self._exposed: dict[tuple[str, int, int], float] = {}

    def sheltered(self, water: int) -> float:
        """The worth of a canteen that is safe for now. Each water matters less than the last."""
        if water < 0:
            return -self.weights.death * (1 - water / 10)
        return -self.weights.thirst * self.fade ** (water + 1)

    def exposed(self, role: str, water: int, calmed: int = 0) -> float:
        """The worth of a canteen that stays in the open until its owner's next turn."""
        key = role, water, calmed
        if key not in self._exposed:
            worth = 0.0
            for suns, chance in sun_odds(self.layers, max(0, self.draws[role] - calmed)):
                worth += chance * self.sheltered(water - suns)
            self._exposed[key] = worth
        return self._exposed[key]

    def usual(self, role: str, water: int) -> float:
        """The worth of a canteen whose owner may or may not find shelter."""
        return (self.sheltered(water) + self.exposed(role, water)) / 2

    def drink(self, state: DesertState, role: str, amount: int) -> float:
        """What some more water would be worth to a pawn."""
        water = state.water[role]
        fuller = min(water + amount, state.canteen(role))
        return self.usual(role, fuller) - self.usual(role, water)
