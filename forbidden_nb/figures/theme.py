"""The look that every figure and widget shares: colours, fonts and a plotly template."""

import html
from typing import Any

FONT = (
    "Helvetica, Arial, 'Liberation Sans', "
    "'PingFang TC', 'Microsoft JhengHei', 'Noto Sans CJK TC', sans-serif"
)

INK = "#1d2733"
MUTED = "#5c6773"
PAPER = "#fffdf8"
GRID = "#e6e1d6"
WHITE = "#ffffff"

# After Okabe and Ito, whose colours stay apart for colour-blind eyes.
SERIES = ("#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#6b5b95", "#7f7f7f")
GOOD = "#009e73"
BAD = "#d55e00"
HIGHLIGHT = "#ffd23f"

SEA = "#0d2f4a"
WATER = "#1668bd"
FOAM = "#c9ecff"
DUSK = "#33211c"
SAND = "#f6c453"
DEEP_SAND = "#8f4316"

# The Island's treasures and the Desert's parts.
COLOURS = {
    "earth": "#7d4fb0",
    "wind": "#f2b705",
    "fire": "#d9431f",
    "ocean": "#0a9a94",
    "propeller": "#f2b705",
    "engine": "#5468d4",
    "crystal": "#0a9a7c",
    "deck": "#cf2f5f",
}


def template() -> dict[str, Any]:
    """Our plotly template: small, and the same in every version of plotly.

    The paper is opaque, because a figure can't tell a dark page from a light one.
    """
    axis = {"gridcolor": GRID, "linecolor": MUTED, "zeroline": False, "automargin": True}
    return {
        "layout": {
            "font": {"family": FONT, "size": 16, "color": INK},
            "title": {"x": 0.02, "font": {"size": 20}},
            "paper_bgcolor": PAPER,
            "plot_bgcolor": PAPER,
            "colorway": list(SERIES),
            "margin": {"l": 60, "r": 24, "t": 60, "b": 50},
            "hoverlabel": {"bgcolor": PAPER, "font": {"size": 15, "color": INK}},
            "xaxis": dict(axis),
            "yaxis": dict(axis),
        }
    }


def escape(text: object) -> str:
    """Text that plotly shows as typed: not as tags, a hover template or a formula."""
    return html.escape(str(text), quote=False).replace("%{", "%&#123;").replace("$", "&#36;")


def ink_on(colour: str) -> str:
    """The colour of text that reads best on a "#rrggbb" background."""
    red, green, blue = ((int(colour[i : i + 2], 16) / 255) ** 2.2 for i in (1, 3, 5))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return INK if luminance > 0.3 else WHITE
