"""The desert as a walker meets it: the eye, the blocked tiles and the open tunnels."""

from functools import lru_cache

from forbidden_nb.desert.pieces import GRID


class Terrain:
    """Many positions have the same terrain, so each step is worked out once and remembered."""

    def __init__(self, eye: str, blocked: frozenset[str], tunnels: frozenset[str]) -> None:
        self.eye = eye
        self.blocked = blocked
        self.tunnels = tunnels  # the excavated ones, blocked or not
        self.standing = _STANDING[eye]
        self._steps: dict[tuple[str, bool, bool], dict[str, str]] = {}

    def steps(self, cell: str, diagonal: bool, climb: bool) -> dict[str, str]:
        """The tiles one step from a cell, each with the kind of step. Shared: do not change it."""
        key = cell, diagonal, climb
        if key not in self._steps:
            self._steps[key] = self._find_steps(cell, diagonal, climb)
        return self._steps[key]

    def _find_steps(self, cell: str, diagonal: bool, climb: bool) -> dict[str, str]:
        blocked, found = self.blocked, {}
        for other, kind in GRID.neighbours(cell, diagonal).items():
            if climb and kind == "walk" and (other in blocked or cell in blocked):
                found[other] = "climb"
            elif climb or other not in blocked:
                found[other] = kind
        found.pop(self.eye, None)
        if cell in self.tunnels and cell not in blocked:
            for other in sorted(self.tunnels - blocked - {cell}):
                found.setdefault(other, "tunnel")
        return found


_STANDING = {eye: tuple(cell for cell in GRID.cells if cell != eye) for eye in GRID.cells}

terrain_of = lru_cache(maxsize=512)(Terrain)
