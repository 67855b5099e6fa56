"""Who gave cards to whom: a ribbon from each giver to each receiver, as wide as the gifts."""

from collections.abc import Mapping
from typing import Any

from forbidden_nb.figures import theme
from forbidden_nb.figures.charts import Chart
from forbidden_nb.locale import _, name_of

STEPS = [step / 12 for step in range(13)]


def ribbons(gifts: Mapping[tuple[str, str], float], colours: Mapping[str, str]) -> Chart:
    """`gifts` has the cards per game for each (giver, receiver), and `colours` each role's."""
    gap = 0.12 * sum(gifts.values()) or 1
    data, notes, starts = [], [], {}
    for side, wording in enumerate((_("{role} gives {cards:.1f}"), _("{role} gets {cards:.1f}"))):
        y = 0.0
        for role, colour in colours.items():
            top = y
            for other in colours:
                pair = (other, role) if side else (role, other)
                starts[pair, side] = y
                y += gifts.get(pair, 0)
            edge = side + (0.03 if side else -0.03)
            data.append(_shape([side, edge, edge, side], [top, top, y, y], colour, 1))
            text = theme.escape(wording.format(role=name_of(role), cards=y - top))
            notes.append(
                {"x": edge, "y": round((top + y) / 2, 3), "text": f" <b>{text}</b> "}
                | {"xanchor": "left" if side else "right", "showarrow": False}
            )
            y += gap
    for pair, cards in sorted(gifts.items()):
        left, right = starts[pair, 0], starts[pair, 1]
        upper = [left + (right - left) * x * x * (3 - 2 * x) for x in STEPS]
        lower = [height + cards for height in reversed(upper)]
        data.insert(0, _shape(STEPS + STEPS[::-1], upper + lower, colours[pair[0]], 0.55))
    hidden = {"visible": False, "fixedrange": True}
    layout = {
        "xaxis": hidden | {"range": [-0.6, 1.55]},
        "yaxis": hidden | {"range": [round(y - gap / 2, 3), round(-gap / 2, 3)]},
        "annotations": notes,
    }
    return Chart(data, layout, "number", height=290)


def _shape(xs: list[float], ys: list[float], colour: str, opacity: float) -> dict[str, Any]:
    outline = {"x": [round(x, 3) for x in [*xs, xs[0]]], "y": [round(y, 3) for y in [*ys, ys[0]]]}
    look = {"fillcolor": colour, "opacity": opacity, "line": {"color": theme.INK, "width": 1}}
    plain = {"type": "scatter", "mode": "lines", "hoverinfo": "skip", "showlegend": False}
    return plain | outline | look | {"fill": "toself"}
