"""The odds, written on the board's tiles or drawn as bars."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from forbidden_nb.analysis.exact_odds import odds
from forbidden_nb.analysis.flood_odds import IslandOdds
from forbidden_nb.analysis.storm_odds import DesertOdds
from forbidden_nb.analysis.wind_odds import SHUFFLES
from forbidden_nb.core.game import Game
from forbidden_nb.core.words import one_of
from forbidden_nb.figures import canvas, theme
from forbidden_nb.figures.board_view import board_spec
from forbidden_nb.figures.canvas import Label, Outline, Spec, on
from forbidden_nb.figures.graph_view import Key
from forbidden_nb.figures.lettering import fit
from forbidden_nb.figures.panels import captioned
from forbidden_nb.locale import N_, _, listed, name_of, ngettext, say

if TYPE_CHECKING:
    import plotly.graph_objects as go

SINKING = "#b3260c"
MOST_BARS = 12
_TAG: Outline = ((-0.31, -0.17), (0.31, -0.17), (0.31, 0.17), (-0.31, 0.17))
_POINTER: Outline = (*_TAG[:2], (0.31, 0.13), (0, 0.29), (-0.31, 0.13))


class Marks(NamedTuple):
    """One kind of chance, for each cell."""

    label: str
    chances: Mapping[str, float]
    colour: str = theme.HIGHLIGHT
    sinks: bool = False  # such tags point down, so that colour alone does not tell them


def percent(chance: float) -> str:
    """A chance in whole percent. Only what is certain is called 0% or 100%."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{round(chance, 9):.0%}"


def topics(found: IslandOdds | DesertOdds) -> list[str]:
    """What a map of these odds can show. The first is the usual one."""
    return ["flood"] if isinstance(found, IslandOdds) else ["sand", "eye", "mirage", *found.parts]


def marks_for(found: IslandOdds | DesertOdds, topic: str) -> list[Marks]:
    if isinstance(found, IslandOdds):
        sinks = Marks(_("Sinks"), found.sink, SINKING, sinks=True)
        return [sinks, Marks(_("Floods"), found.flood, theme.FOAM)]
    if topic == "sand":
        return [Marks(_("The tile gets sand"), found.sand)]
    if topic == "eye":
        return [Marks(_("The eye ends here"), found.eye)]
    if topic == "mirage":
        chances = {cell: faces.get("mirage", 0) for cell, faces in found.faces.items()}
        return [Marks(_("The tile is the mirage"), chances)]
    return [Marks(say("The {part} is here", part=topic), found.parts[topic])]


def summary(found: IslandOdds | DesertOdds) -> str:
    """The odds that belong to no tile."""
    if isinstance(found, IslandOdds):
        return _("Waters Rise: {chance}").format(chance=percent(found.waters_rise))
    thirsty = [
        _("{role} {chance}").format(role=name_of(role), chance=percent(chance))
        for role, chance in found.thirst.items()
        if chance
    ]
    facts = [
        _("Sun: {chance}").format(chance=percent(found.sun)),
        _("Thirst: {chances}").format(chances=listed(thirsty) or percent(0)),
    ]
    if not found.exact:
        facts.append(_("Wind estimated from {count} shuffles").format(count=SHUFFLES))
    return " · ".join(facts)


def odds_traces(state: Any, marks: list[Marks]) -> list[Spec]:
    """A tag on each tile at risk, larger for a larger chance, to lay over `board_spec(state)`."""
    taken = {*state.pawns.values(), *getattr(state, "parts", {}).values()}
    traces, labels, tagged = [], [], set()
    for label, chances, colour, sinks in marks:
        outlines, most = [], max(chances.values(), default=0)
        for cell, chance in chances.items():
            if not chance or (cell in tagged and cell in taken):
                continue
            scale = 0.78 + 0.27 * chance / max(most, 0.4)
            # On the picture; or on the name, where a pawn, a part or another tag is in the way.
            right, down = -0.14, 0.28 if cell in taken | tagged else -0.24
            shape = _POINTER if sinks else _TAG
            outlines.append([on(cell, right + x * scale, down + y * scale) for x, y in shape])
            text, size = fit(percent(chance), 46 * scale, round(22 * scale, 1), wrap=False)
            labels.append(Label(on(cell, right, down), text, size, theme.ink_on(colour)))
            tagged.add(cell)
        closed = [[*outline, outline[0]] for outline in outlines]
        rim = theme.WHITE if sinks else theme.INK
        tags = canvas.strokes(theme.escape(label), closed, rim, 1.5)
        traces.append(tags | {"fill": "toself", "fillcolor": colour})
    return [*traces, canvas.labels("odds", labels)]


def odds_map(game: Game[Any], show: str | None = None, cards: int | None = None) -> "go.Figure":
    """The board, with each tile's chance until the next turn, or over so many `cards`.

    The Island shows floods and sinkings. The Desert shows "sand", "eye", "mirage" or a part.
    """
    found = odds(game, cards)
    topic = topics(found)[0] if show is None else one_of(show, topics(found), N_("odds map"))
    marks, spec = marks_for(found, topic), board_spec(game._state)
    spec["data"] += odds_traces(game._state, marks)
    canvas.shrink_to_fit(spec, 760, 450)
    title = _("For all that the team knows")
    if topic in ("flood", "sand", "eye"):
        title = _title(found, cards)
    keys = [Key(m.label, m.colour, symbol="triangle-down" if m.sinks else "square") for m in marks]
    return captioned(spec, title, keys)


def _title(found: IslandOdds | DesertOdds, cards: int | None) -> str:
    span = _("Before the next turn")
    if cards is not None:
        span = ngettext("With the next card", "With the next {count} cards", int(cards))
    return f"{span.format(count=cards)} · {summary(found)}"


def odds_bars(game: Game[Any], cards: int | None = None) -> "go.Figure":
    """The Island's tiles most at risk, or the Desert's chances of sun and of thirst."""
    import plotly.graph_objects as go

    found, state = odds(game, cards), game._state
    if isinstance(found, IslandOdds):
        at_risk = [cell for cell in found.sink if found.sink[cell] or found.flood[cell]]
        at_risk.sort(key=lambda c: (-round(found.sink[c], 9), -round(found.flood[c], 9)))
        names = {cell: name_of(state.tiles[cell]) for cell in at_risk[:MOST_BARS]}
        sink, flood = (
            {name: table[cell] for cell, name in names.items() if table[cell]}
            for table in (found.sink, found.flood)
        )
    else:
        sentence = N_("The {role} dies of thirst")
        sink = {say(sentence, role=role): chance for role, chance in found.thirst.items()}
        flood = {
            ngettext("{count} sun card", "{count} sun cards", count).format(count=count): chance
            for count, chance in enumerate(found.suns)
        }
    is_island = isinstance(found, IslandOdds)
    bars = [
        _bars(_("Sinks") if is_island else _("Thirst"), sink, SINKING, "/"),
        _bars(_("Floods") if is_island else _("Sun"), flood, theme.SERIES[not is_island], ""),
    ]
    width, longest = 760, max([*sink.values(), *flood.values(), 0.1])
    title, size = fit(_title(found, cards), width - 40, 20, wrap=False)
    layout = {
        "template": theme.template(),
        "title": {"text": title, "font": {"size": size}},
        "xaxis": {"tickformat": ".0%", "range": [0, longest * 1.15], "title": _("Chance")},
        "yaxis": {"autorange": "reversed", "ticksuffix": " "},
        "barmode": "group" if sink.keys() & flood.keys() else "overlay",
        "width": width,
        "height": 170 + 28 * max(3, len(sink | flood)),
    }
    return go.Figure(bars, layout)


def _bars(name: str, chances: Mapping[str, float], colour: str, pattern: str) -> Spec:
    return {
        "type": "bar",
        "orientation": "h",
        "name": name,
        "x": [round(chance, 4) for chance in chances.values()],
        "y": [theme.escape(label) for label in chances],
        "text": [theme.escape(percent(chance)) for chance in chances.values()],
        "textposition": "outside",
        "hoverinfo": "skip",
        "marker": {"color": colour, "pattern": {"shape": pattern}},
    }
