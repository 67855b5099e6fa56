"""A position as a list of named numbers, for the judge. The team can see them all."""

from collections import Counter

from forbidden_nb.bots.desert import routes
from forbidden_nb.bots.desert.knowledge import BLANK, BLANK_WATER, sun_odds
from forbidden_nb.bots.desert.outlook import Outlook
from forbidden_nb.desert.pieces import CLUES, FIRST_EYE, PARTS, YIELDS_EQUIPMENT
from forbidden_nb.desert.state import DesertState

Features = dict[str, float]
POWERS = ("dig_two", "climb", "diagonal", "calm", "navigate", "well")
KEPT = ("dune_blaster", "jet_pack", "solar_shield", "terrascope", "water_reserve")


def features(outlook: Outlook, state: DesertState) -> Features:
    """Describe the end of a plan. A blank that it excavates counts as the average of the blanks."""
    start = outlook.start
    opened = [cell for cell in state.excavated - start.excavated if state.tiles[cell] == BLANK]
    found = len(opened) / max(1, outlook.jobs.blanks)
    needed = [cell for cell in outlook.jobs.needed if cell not in state.excavated]
    parts = [cell for cell in state.parts.values() if cell != state.eye]
    return (
        _storm(state)
        | _work(outlook, state, found, needed, parts)
        | _travel(outlook, state, needed, parts)
        | _water(outlook, state)
        | _team(outlook, state, found)
    )


def _storm(state: DesertState) -> Features:
    deck, each_turn, supply = state.storm_deck.cards, state.cards_per_turn, state.sand_left
    draws, storms = each_turn - state.calmed, deck.count("storm")
    return {
        "levels_left": min(15, len(state.meter) - state.level),
        "cards_per_turn": each_turn,
        "cards_soon": state.meter[min(state.level + 1, len(state.meter) - 1)],
        "cards_now": draws,
        "deck": len(deck),
        "suns_in_deck": deck.count("sun"),
        "storms_in_deck": storms,
        "supply": supply,
        "supply_low": max(0, 16 - supply),
        "supply_short": max(0, 2 * draws + 1 - supply),
        "blocked": len(state.terrain.blocked),
        "eye_from_middle": routes.steps_from(FIRST_EYE)[state.eye],
    }


def _work(
    outlook: Outlook, state: DesertState, found: float, needed: list[str], parts: list[str]
) -> Features:
    hidden, sand, pad = outlook.hidden, state.sand, outlook.jobs.pad
    clues_missing = Counter(CLUES[tile] for tile in hidden if tile in CLUES)
    loose = [cell for cell in parts if cell not in needed]
    lateness = len(state.collected) / len(PARTS)
    gaps = [min([routes.steps_from(a)[b] for b in needed if b != a], default=2) for a in needed]
    return {
        "tiles_missing": outlook.jobs.missing * (1 - found),
        "tiles_needed": len(needed),
        "sand_on_needed": sum([sand.get(cell, 0) for cell in needed]),
        "needed_blocked": len(state.terrain.blocked.intersection(needed)),
        "needed_apart": sum(gaps) - len(gaps),
        "parts_left": len(PARTS) - len(state.collected),
        "parts_placed": len(state.parts) + sum([found**n for n in clues_missing.values()]),
        "sand_on_parts": sum([max(0, sand.get(cell, 0) - 1) for cell in loose]),
        "parts_covered": len(parts) - len(loose),
        "pad_known": 1 if pad else found,
        "sand_on_pad": lateness * max(0, sand.get(pad or "", 0) - 1),
        "boarding": outlook.compass.is_boarding(state),
    }


def _travel(outlook: Outlook, state: DesertState, needed: list[str], parts: list[str]) -> Features:
    pad, sand, jobs = outlook.jobs.pad, state.sand, [*needed, *parts]
    to_tunnel = routes.steps_to_any(state.terrain.tunnels - state.terrain.blocked)
    mover, *others = state.turn_order()
    steps = []  # for each pawn, in the order in which they will move
    for role in (*others, mover):
        here = state.pawns[role]
        walk, below = routes.steps_from(here, "diagonal" in state.powers[role]), to_tunnel[here] + 1
        steps.append({c: min(walk[c], below + to_tunnel[c]) for c in (*jobs, pad or here)})
    to_job = [min([each[c] + sand.get(c, 0) for c in jobs] + [8]) if jobs else 0 for each in steps]
    to_pad = [each[pad] for each in steps] if pad else [2.5] * len(steps)
    late, boarding = 1 / (1 + len(jobs)), outlook.compass.is_boarding(state)
    return {
        "to_job": sum(to_job),
        "next_to_job": to_job[0],
        "mover_to_job": to_job[-1],
        "needed_far": sum([min([each[cell] for each in steps]) for cell in needed]),
        "parts_far": sum([min([each[cell] for each in steps]) - 2 for cell in parts]),
        "to_pad": late * sum(to_pad),
        "farthest_from_pad": late * max(to_pad),
        "not_aboard": boarding * sum(map(bool, to_pad)),
        "turns_to_board": boarding * max([i * bool(n) for i, n in enumerate(to_pad, 1)]),
        "stuck": sum([min(4, routes.stuck(state, role)) for role in state.pawns]),
        "on_sand": sum([cell in sand for cell in state.pawns.values()]),
        "apart": len(set(state.pawns.values())),
    }


def _water(outlook: Outlook, state: DesertState) -> Features:
    thirst, tunnels = outlook.thirst, state.terrain.tunnels
    to_tunnel = routes.steps_to_any(tunnels)
    chances, total, stranded = [0.0] * 4, 0.0, 0.0  # of ending dead, or with 0, 1 or 2 water
    for role, cell in state.pawns.items():
        draws = 0 if state.sheltered(role) else max(0, thirst.draws[role] - state.calmed)
        for suns, chance in sun_odds(thirst.layers, draws):
            left = max(-1, outlook.water(state, role) - suns)
            total += chance * min(left, 6)
            stranded += chance * to_tunnel[cell] * (left < 2)
            if left < 3:
                chances[left + 1] += chance
    closed = [cell for cell in outlook.jobs.wells if cell not in state.excavated]
    tried = [c for c in outlook.jobs.wells if c not in closed and state.tiles[c] == BLANK_WATER]
    well_chance = outlook.jobs.well_chance
    springs = frozenset(c for c in state.excavated if state.tiles[c] == "well")
    has_spring = bool(thirst.carriers) * (1 if springs else well_chance[BLANK_WATER] * bool(tried))
    to_spring = routes.steps_to_any(springs.union(tried))
    return dict(zip(("dying", "dry", "one_water", "two_water"), chances, strict=True)) | {
        "water": total / len(state.pawns),
        "stranded": stranded,
        "sheltered": sum(map(state.sheltered, state.pawns)),
        "tunnels_blocked": len(tunnels & state.terrain.blocked),
        "wells_closed": sum([well_chance[state.tiles[cell]] for cell in closed]),
        "sand_on_wells": sum([min(4, state.sand.get(cell, 0)) for cell in closed]),
        "wells_tried": well_chance[BLANK_WATER] * len(tried),
        "spring": has_spring,
        "to_spring": has_spring * sum([to_spring[state.pawns[role]] for role in thirst.carriers]),
    }


def _team(outlook: Outlook, state: DesertState, found: float) -> Features:
    hidden, held = outlook.hidden, sum(state.hands.values(), ())
    powers = frozenset().union(*[state.powers[role] for role in state.pawns])
    known_finds = [c for c in state.excavated - outlook.start.excavated if state.tiles[c] in YIELDS_EQUIPMENT]
    return {
        "players": len(state.pawns),
        "tunnels": len(state.terrain.tunnels) + found * hidden["tunnel"],
        "gear_found": found * (hidden["gear"] + hidden["tunnel"]) + len(known_finds),
        "calm_comes_soon": sum([i for i, r in enumerate(reversed(state.turn_order()[1:]), 1) if "calm" in state.powers[r]]),
        **{power: power in powers for power in POWERS},
        **{card: held.count(card) for card in KEPT},
    }
