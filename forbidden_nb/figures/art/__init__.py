"""Our own flat vector artwork, as SVG data URIs."""

from functools import lru_cache

from forbidden_nb.figures.art import island
from forbidden_nb.figures.art.pawns import pawn_icon
from forbidden_nb.figures.art.pen import data_uri, disc, fill

__all__ = ["icon", "pawn_icon"]

_UNKNOWN = disc("#789", 30, 30, 28) + fill("#fff", "M30 12l5 13 13 5-13 5-5 13-5-13-13-5 13-5z")


@lru_cache(maxsize=256)
def icon(name: str) -> str:
    """The square emblem of a tile, treasure, part or card; a plain one for any other name."""
    if name in island.SCENES:
        sky, drawing = island.SCENES[name]
        frame = "<clipPath id='c'><rect x='1' width='58' height='58' rx='9'/></clipPath>"
        scene = fill(sky, "M0 0h60v60H0z") + drawing
        return data_uri("1 0 58 58", f"{frame}<g clip-path='url(#c)'>{scene}</g>")
    return data_uri("0 0 60 60", island.EMBLEMS.get(name, _UNKNOWN))
