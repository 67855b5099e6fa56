"""The flood of one deal at a glance: a row for each tile, and a column for each turn."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from forbidden_nb.figures import theme
from forbidden_nb.island.pieces import TILES
from forbidden_nb.locale import _, name_of


class Hit(NamedTuple):
    turn: int  # 0 is the opening flood
    kind: str  # "flood", "sink" or "waters_rise"
    tile: str = ""


def flood_raster(stories: Sequence[tuple[str, Sequence[Hit]]], turns: int) -> dict[str, Any]:
    """Titled panels side by side. The rows are in the order in which tiles are first hit."""
    hit = [hit.tile for _title, story in stories for hit in story if hit.tile]
    rows = list(dict.fromkeys([*hit, *TILES]))
    names = {"tickvals": list(range(len(rows))), "ticktext": [name_of(tile) for tile in rows]}
    layout: dict[str, Any] = {
        "yaxis": names | {"range": [len(rows) - 0.4, -0.6], "tickfont": {"size": 14}},
        "legend": {"orientation": "h", "x": 0.5, "xanchor": "center", "y": 1.14},
        "annotations": [],
        "height": 570,
        "margin": {"t": 70},
    }
    traces = []
    for n, (title, story) in enumerate(stories):
        suffix, width = str(n + 1) if n else "", 1 / len(stories)
        axis = {"domain": [n * width + 0.01, (n + 1) * width - 0.01], "showgrid": False}
        axis |= {"range": [-0.6, turns + 0.6], "dtick": 1, "title": {"text": _("Turn")}}
        layout[f"xaxis{suffix}"] = axis
        place = {"xref": f"x{suffix} domain", "x": 0.5, "yref": "paper", "y": 1}
        heading = {"text": f"<b>{title}</b>", "showarrow": False, "yanchor": "bottom"}
        layout["annotations"].append(place | heading)
        for trace in _marks(story, rows):
            traces.append(trace | {"xaxis": f"x{suffix}", "showlegend": not n, "hoverinfo": "skip"})
    return {"data": traces, "layout": layout}


def _marks(story: Sequence[Hit], rows: list[str]) -> list[dict[str, Any]]:
    rises = sorted({hit.turn for hit in story if hit.kind == "waters_rise"})
    bands = {
        "name": _("Waters Rise"),
        "x": [x for turn in rises for x in (turn, turn, None)],
        "y": [-1, len(rows), None] * len(rises),
        "mode": "lines",
        "opacity": 0.5,
        "line": {"color": theme.HIGHLIGHT, "width": 26},
    }
    traces: list[dict[str, Any]] = [bands]
    for kind, name, colour, symbol in (
        ("flood", _("Floods"), theme.WATER, "circle"),
        ("sink", _("Sinks"), theme.BAD, "x"),
    ):
        hits = [hit for hit in story if hit.kind == kind]
        places = {"x": [hit.turn for hit in hits], "y": [rows.index(hit.tile) for hit in hits]}
        marker = {"color": colour, "symbol": symbol, "size": 15}
        traces.append(places | {"name": name, "mode": "markers", "marker": marker})
    return traces
