"""The Navigator's shortest-path search, against every path walked out in full."""

import random

import pytest

import forbidden_nb as fnb

CELLS = [column + row for column in "abcde" for row in "12345"]
OTHERS = ["climber", "explorer", "archeologist"]


def random_position(rng):
    eye = rng.choice(CELLS)
    cells = [cell for cell in CELLS if cell != eye]
    tunnels, crowd = rng.sample(cells, 3), rng.sample(cells, 5)
    return {
        "game": "desert",
        "eye": eye,
        "pawns": {role: rng.choice(crowd) for role in ["navigator", *OTHERS]},
        "tiles": dict.fromkeys(tunnels, "tunnel"),
        "excavated": tunnels[: rng.randint(1, 3)],
        "sand": {cell: rng.randint(1, 3) for cell in rng.sample(cells, rng.randint(0, 15))},
    }


def buried(p, role, cell):
    return p["sand"].get(cell, 0) > 1 and role != "climber" and cell != p["pawns"]["climber"]


def steps(p, role, cell):
    """The rulebook's moves, written without the engine."""
    blocked = {cell for cell, sand in p["sand"].items() if sand > 1}
    tunnels = set(p["excavated"]) - blocked
    for other in [] if buried(p, role, cell) else set(CELLS) - {cell, p["eye"]}:
        apart = sorted(abs(ord(a) - ord(b)) for a, b in zip(cell, other, strict=True))
        near = apart == [0, 1] or (role == "explorer" and apart == [1, 1])
        if (near and (role == "climber" or other not in blocked)) or {cell, other} <= tunnels:
            yield other


def every_navigation(p):
    for role in [] if buried(p, "navigator", p["pawns"]["navigator"]) else OTHERS:
        paths = [[p["pawns"][role]]]
        for path in paths:  # the list grows as it is walked
            if len(path) <= 3:
                paths += [[*path, cell] for cell in steps(p, role, path[-1])]
            if path[-1] != path[0]:
                yield f"navigate {role} {path[-1]}"
                for rider, cell in p["pawns"].items():
                    if role == "climber" != rider and cell in path and cell != path[-1]:
                        yield f"navigate {role} {path[-1]} with {rider}"


@pytest.mark.parametrize("seed", range(4))
def test_navigations_are_the_ends_of_all_paths_of_up_to_three_steps(seed):
    rng, fetches = random.Random(seed), 0
    for _position in range(60):
        position = random_position(rng)
        legal = fnb.from_position(position).legal_actions()
        offered = {action for action in legal if action.verb == "navigate"}
        assert offered == set(every_navigation(position)), position
        fetches += any("with" in action for action in offered)
    assert fetches > 20
