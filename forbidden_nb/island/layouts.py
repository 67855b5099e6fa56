"""The shapes that the island can have: `#` is a tile and `.` is open sea."""

from typing import Any

import networkx as nx

from forbidden_nb.core.cells import grid_of
from forbidden_nb.core.fields import Choice
from forbidden_nb.core.words import one_of
from forbidden_nb.island.pieces import TILES
from forbidden_nb.locale import N_, _

LAYOUTS = {
    "standard": "..##.. .####. ###### ###### .####. ..##..",
    "island_of_shadows": "###### ###### ###### ######",
    "volcano_island": "##### ##### ##.## ##### #####",
    "skull_island": "###### #.##.# ###### .####. .####.",
    "island_of_death": "..###.. ####### .#####. ..###.. ..###.. ..###..",
    "treasure_island": "##...## .#####. ..###.. ..###.. .#####. ##...##",
    "bay_of_gulls": "...##... ...##... #..##..# ######## .######. ...##...",
    "bone_island": ".##..##. ######## ######## .##..##.",
    "coral_reef": ".##.... ####... ######. .###### ...#### ....##.",
    "bridge_of_horrors": "###...#### ########## ####...###",
    "atoll_of_decisions": "..###.. .##.##. ##...## #.....# ##...## .##.##. ..###..",
    "arch_of_fate": "...###... ..#####.. .###.###. ###...### ##.....##",
}
LONGEST_SIDE = 26  # the columns are lettered a to z


class Layout(Choice):
    """A layout's name, or a drawing with its rows parted by line breaks or spaces."""

    def read(self, value: Any) -> str:
        if isinstance(value, list | tuple) and all(isinstance(row, str) for row in value):
            value = " ".join(value)
        if not isinstance(value, str) or "#" not in value:
            return one_of(value, LAYOUTS, N_("layout"))
        drawing = _checked(value.split())
        return next((name for name, known in LAYOUTS.items() if known == drawing), drawing)


def _checked(rows: list[str]) -> str:
    width = max(map(len, rows))
    if max(width, len(rows)) > LONGEST_SIDE:
        message = _("a layout has at most {limit} rows and {limit} columns")
        raise ValueError(message.format(limit=LONGEST_SIDE))
    drawing = " ".join(row.ljust(width, ".") for row in rows)
    if strange := sorted(set(drawing) - set("#. ")):
        message = _("draw a layout with '#' for a tile and '.' for sea, not '{mark}'")
        raise ValueError(message.format(mark=strange[0]))
    if drawing.count("#") != len(TILES):
        message = _("a layout needs exactly {needed} tiles, and this one has {count}")
        raise ValueError(message.format(needed=len(TILES), count=drawing.count("#")))
    pieces = sorted(nx.connected_components(grid_of(drawing).graph), key=len)
    if len(pieces) > 1:
        message = _("a layout must be in one piece: join {cell} to the rest, side by side")
        raise ValueError(message.format(cell=min(pieces[0])))
    return drawing
