"""The line chart that several lessons draw."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from forbidden_nb.figures import theme

_SYMBOLS = ("circle", "square", "diamond")


class Line(NamedTuple):
    name: str
    points: Mapping[int, float]
    look: int  # which colour and marker
    dash: str = "solid"
    labelled: int | None = None  # the x at which the value is written out


def line_chart(
    lines: list[Line], title: str, note: str, across: str, up: str, number: str
) -> dict[str, Any]:
    """Thick lines from a y of zero. `number` is the format of a y, such as ".0%"."""
    traces, labels = [], []
    marked = [line.points[line.labelled] for line in lines if line.labelled is not None]
    highest = max(y for line in lines for y in line.points.values()) or 1
    for line in lines:
        colour = theme.SERIES[(0, 3, 2)[line.look]]
        symbol = _SYMBOLS[line.look] + ("" if line.dash == "solid" else "-open")
        traces.append(
            {"x": list(line.points), "y": [round(y, 3) for y in line.points.values()]}
            | {"name": theme.escape(line.name), "mode": "lines+markers", "cliponaxis": False}
            | {"line": {"width": 4, "color": colour, "dash": line.dash}}
            | {"marker": {"size": 11, "symbol": symbol}}
        )
        if line.labelled is not None:
            y = line.points[line.labelled]
            is_crowded = any(0 < other - y < 0.12 * highest for other in marked)
            labels.append(
                {"x": line.labelled, "y": round(y, 3), "text": f"<b>{y:{number}}</b>"}
                | {"showarrow": False, "yshift": -20 if is_crowded else 20, "bgcolor": theme.PAPER}
                | {"font": {"size": 18, "color": colour}}
            )
    last = max(max(line.points) for line in lines)
    layout = {
        "title": {"text": title, "subtitle": {"text": note}},
        "xaxis": {"title": {"text": across}, "dtick": 1 if last < 16 else 4},
        "yaxis": {"title": {"text": up, "standoff": 8}, "tickformat": number}
        | {"range": [round(-0.03 * highest, 2), round(1.14 * highest, 2)]},
        "annotations": labels,
        "showlegend": True,
        "legend": {"y": 0.5},
        "height": 460,
        "margin": {"t": 84, "b": 60, "l": 90},  # with less, a Chinese axis title is clipped
    }
    return {"data": traces, "layout": layout}
