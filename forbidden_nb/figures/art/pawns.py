"""Pawns. Each has a shape and a letter, so nobody needs colour to tell them apart."""

import html
import math
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from forbidden_nb.figures.art.pen import data_uri
from forbidden_nb.figures.theme import INK, WHITE, ink_on
from forbidden_nb.locale import name_of


class Shape(NamedTuple):
    """One of plotly's marker symbols."""

    corners: int
    first_corner: float  # degrees clockwise from the top
    reach: float  # from the middle to a corner, when plotly draws a marker of radius 1
    size: float  # the marker size, in pawn widths, at which it looks as big as the others


SHAPES = {
    "circle": Shape(0, 0, 1, 0.96),
    "square": Shape(4, 45, 1.414, 0.84),
    "diamond": Shape(4, 0, 1.3, 0.8),
    "pentagon": Shape(5, 0, 1, 1.07),
    "hexagon": Shape(6, 0, 1, 1.05),
    "star-square": Shape(4, 45, 1.556, 0.8),
}

HEAD, NECK = 0.5, 0.68  # the head's width, and its height above the body's middle, in pawn widths

_SHAPE_OF = {
    "pilot": "circle",
    "engineer": "square",
    "explorer": "diamond",
    "navigator": "pentagon",
    "diver": "hexagon",
    "messenger": "star-square",
    "water_carrier": "circle",
    "archeologist": "square",
    "climber": "hexagon",
    "meteorologist": "star-square",
}


def shape_of(role: str, team: Iterable[str] = ()) -> str:
    """A role's shape. A user's own roles take the shapes that their team leaves free."""
    if role in _SHAPE_OF:
        return _SHAPE_OF[role]
    members = {role, *team}
    taken = {_SHAPE_OF.get(member) for member in members}
    free = [shape for shape in SHAPES if shape not in taken] or list(SHAPES)
    return free[sorted(members - _SHAPE_OF.keys()).index(role) % len(free)]


def letter_of(role: str) -> str:
    """The initial of a role's name. The Explorer is X, since the Engineer is E."""
    name = unicodedata.normalize("NFC", name_of(role))
    if name == "Explorer":
        return "X"
    return next((letter.upper()[0] for letter in name if letter.isalnum()), "?")


def outline(symbol: str, x: float, y: float, size: float) -> str:
    """The SVG path of a marker, as plotly draws it at this size."""
    shape = SHAPES[symbol]
    radius = shape.reach * size / 2
    if not shape.corners:
        half = f"a{radius:.1f} {radius:.1f} 0 0 0 "
        return f"M{x:g} {y - radius:.1f}{half}0 {size:.1f}{half}0 -{size:.1f}z"
    angles = [
        math.radians(shape.first_corner + 360 * i / shape.corners) for i in range(shape.corners)
    ]
    points = [f"{x + radius * math.sin(a):.1f} {y - radius * math.cos(a):.1f}" for a in angles]
    if symbol == "star-square":  # a square whose sides bend inwards
        bend = f"A{size:.1f} {size:.1f} 0 0 0 "
        return "M" + bend.join([*points, points[0]]) + "z"
    return "M" + " ".join(points) + "z"


def pawn_icon(role: str, colour: str, team: Iterable[str] = ()) -> str:
    """A pawn as it looks on the board, as an SVG data URI."""
    symbol = shape_of(role, team)
    width = 37
    body = outline(symbol, 30, 37.5, width * SHAPES[symbol].size)
    head = outline("circle", 30, 37.5 - NECK * width, HEAD * width)
    return data_uri(
        "-1 0 62 62",
        f"<g fill='{html.escape(colour)}' stroke-linejoin='round'>"
        f"<path d='{body}{head}' stroke='{WHITE}' stroke-width='6'/>"
        f"<g stroke='{INK}' stroke-width='2'><path d='{body}'/><path d='{head}'/></g></g>"
        "<text x='30' y='46.5' font-family='Helvetica,Arial,sans-serif' font-size='25' "
        f"font-weight='700' text-anchor='middle' fill='{ink_on(colour)}'>{letter_of(role)}</text>",
    )
