"""What a screen shows, as plain data: a tree of HTML elements, and buttons over a figure."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

Node = list[Any]  # [tag, attributes, children]; a child is a Node or plain text
Spec = Mapping[str, Any]  # a plotly figure as a plain dict


def html(selector: str, *children: Node | str | None, **attributes: object) -> Node:
    """An element, as in `html("button.big", "Go", click="go", aria_label="Go on")`.

    Text is never read as markup. Clicking the element sends its `click` to the kernel,
    and so does pressing its `key`. Children and attributes that are None are left out.
    """
    tag, *classes = selector.split(".")
    named = {
        {"click": "data-click", "key": "data-key"}.get(name, name.replace("_", "-")): (
            str(value).lower() if isinstance(value, bool) else str(value)
        )
        for name, value in attributes.items()
        if value is not None
    }
    if classes:
        named["class"] = " ".join(f"fnb-{name}" for name in classes if name)
    return [tag or "div", named, [child for child in children if child]]


class Spot(NamedTuple):
    """A button laid over a figure, centred on (x, y) and measured in the figure's units."""

    name: str  # what a click sends
    x: float
    y: float
    label: str  # for screen readers, and as a tooltip
    look: str = ""  # "lit", "picked", "faded" or "news"
    size: float = 1.0
    home: bool = False  # where Tab enters the figure; arrow keys do the rest


def figure_area(spots: Iterable[Spot] = (), label: str | None = None) -> Node:
    """The place where a screen draws its figure."""
    spots = list(spots)
    home = next((spot for spot in spots if spot.home), spots[0] if spots else None)
    buttons = [
        html(
            f"button.spot.{spot.look}",
            click=spot.name,
            title=spot.label,
            aria_label=spot.label,
            tabindex=0 if spot is home else -1,
            style=f"--x:{spot.x};--y:{spot.y};--size:{spot.size}",
        )
        for spot in spots
    ]
    canvas = html(".canvas", aria_hidden=True if spots else None)
    return html(".figure", canvas, *buttons, role="group", aria_label=label)
