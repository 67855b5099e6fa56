"""A result's figure: its sentence, its caption, a chart, and a student's prediction."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from forbidden_nb.core.words import one_of, quoted, word
from forbidden_nb.experiments.balancing import Balance
from forbidden_nb.experiments.comparison import Comparison
from forbidden_nb.experiments.result import Result
from forbidden_nb.experiments.wording import as_fraction, label_of, paragraph, read_number
from forbidden_nb.figures import theme
from forbidden_nb.figures.charts import Chart, scaled, shown
from forbidden_nb.figures.lettering import break_lines
from forbidden_nb.figures.result_views import views_of
from forbidden_nb.locale import N_, _

if TYPE_CHECKING:
    import plotly.graph_objects as go

WIDTH = 820
GUESS = "#a3277f"
HEADLINES = {
    "losses": N_("How are the games lost?"),
    "length": N_("How long does a game last?"),
    "actions": N_("What are the actions spent on?"),
    "uses": N_("How often is each power and card used?"),
    "danger": N_("How near is defeat, turn by turn?"),
    "luck": N_("How does the estimate settle as games come in?"),
    "teams": N_("Which roles win together?"),
}


def figure(result: Result, view: str = "wins", prediction: object = None) -> "go.Figure":
    """A result as a plotly figure that can stand alone on a slide."""
    import plotly.graph_objects as go

    return go.Figure(spec(result, view, prediction))


def chart_of(result: Result, view: str) -> Chart:
    """One view of a result, with no words round it."""
    views = views_of(result)
    chart = views[one_of(view, views, N_("view"))](result)
    if isinstance(result, Balance) and word(view) == "wins":
        _rule_off(chart, result.target, _("Target: {value}"), theme.INK)
    return chart


def headline(result: Result, view: str) -> str:
    """The sentence over one view."""
    view = word(view)
    if view == "wins":
        return str(result)
    finding = result._finding(view) if isinstance(result, Comparison) else ""
    return paragraph(finding or _(HEADLINES[view]), result._caveat())


def spec(result: Result, view: str = "wins", prediction: object = None) -> dict[str, Any]:
    """The figure as plain data, made without importing plotly."""
    return framed(chart_of(result, view), headline(result, view), result._caption(), prediction)


def framed(chart: Chart, finding: str, method: str, prediction: object = None) -> dict[str, Any]:
    """Any chart under a sentence and a caption, with a prediction on it."""
    unplaced = "" if prediction is None else _predict(chart, prediction)
    sentence = break_lines(finding, (WIDTH - 30) / 18)
    notes = filter(None, (unplaced, chart.note, method))
    caption = "<br>".join(break_lines(note, (WIDTH + 40) / 13) for note in notes)
    top = 24 * (sentence.count("<br>") + 1) + 17 * (caption.count("<br>") + 1) + 52
    top += 24 * legend_lines(chart, WIDTH - 200)
    title = {
        "text": sentence,
        "font": {"size": 18, "weight": 700},
        "subtitle": {"text": caption, "font": {"size": 13, "color": theme.MUTED, "weight": 400}},
        "yanchor": "top",
        "y": round(1 - (30 if "<br>" in sentence else 18) / (top + chart.height + 60), 4),
    }
    frame = {
        "template": theme.template(),
        "title": title,
        "modebar": {"orientation": "v", "remove": ["select", "lasso"]},
        "width": WIDTH,
        "height": top + chart.height + 60,
        "margin": {"t": top, "b": 60, "r": 70},
    }
    return {"data": chart.data, "layout": chart.layout | frame}


def bare_caption(result: Result) -> str:
    """A result's caption, for a chart that draws no intervals."""
    return result._caption().replace(" · " + _("95% intervals"), "")


def legend_lines(chart: Chart, room: int) -> int:
    """About how many lines the legend takes in so many pixels."""
    widths = [8 * len(trace["name"]) + 50 for trace in chart.data if trace.get("showlegend")]
    if not widths or sum(widths) <= room:
        return len(widths[:1])
    return -(-len(widths) // max(1, room // max(widths)))


def _predict(chart: Chart, prediction: object) -> str:
    """Draw a prediction. One that has no place on this chart is returned, in words."""
    names = [name for name, _place in chart.places]
    if isinstance(prediction, list | tuple) and len(prediction) == len(names):
        prediction = dict(zip(names, prediction, strict=True))
    if isinstance(prediction, Mapping):
        guesses = {_place_of(chart, name): _value(chart, g) for name, g in prediction.items()}
        if marks := {at: g for at, g in guesses.items() if at is not None and g is not None}:
            _mark(chart, marks)
            return ""
    elif (value := _value(chart, prediction)) is not None and chart.value_axis:
        _rule_off(chart, value, _("Your prediction: {value}"), GUESS)
        return ""
    elif (place := _place_of(chart, prediction)) is not None and chart.value_axis == "x":
        band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "line": {"color": GUESS}}
        chart.layout["shapes"] = [band | {"y0": round(place) - 0.48, "y1": round(place) + 0.48}]
    text = prediction if isinstance(prediction, str) else quoted(prediction)
    return _("Your prediction: {value}").format(value=text[:200]) if text.strip() else ""


def _value(chart: Chart, guess: object) -> float | None:
    return read_number(guess) if chart.unit == "number" else as_fraction(guess)


def _place_of(chart: Chart, name: object) -> Any:
    """Where the bar lies that a name, or a part of one, stands for."""
    wanted = {word(name), word(label_of(word(name)))}
    exact = [place for label, place in chart.places if word(label) in wanted]
    partly = [p for label, p in chart.places if any(w and w in word(label) for w in wanted)]
    return next(iter(exact + partly), None)


def _make_room(chart: Chart, value: float) -> None:
    axis = chart.layout[f"{chart.value_axis}axis"]
    if "range" in axis:
        low, high = axis["range"]
        beyond = round(value * 1.04, 2)
        axis["range"] = [beyond if value < low else low, beyond if value > high else high]


def _rule_off(chart: Chart, value: float, label: str, colour: str) -> None:
    """A dashed line across the chart, at one value."""
    along, across = ("x", "y") if chart.value_axis == "x" else ("y", "x")
    at = scaled(value, chart.unit)
    _make_room(chart, at)
    line = {f"{along}0": at, f"{along}1": at, f"{across}ref": "paper", f"{across}0": 0}
    look = {"type": "line", f"{across}1": 1, "line": {"color": colour, "width": 3, "dash": "dash"}}
    number = f"{value:g}" if chart.unit == "number" else shown(value, chart.unit)
    note = {
        "text": label.format(value=number),
        "font": {"color": colour, "size": 15, "weight": 700},
        "bgcolor": theme.PAPER,
        "showarrow": False,
        # Above the chart, unless the legend is there.
        "yanchor": "top" if along == "x" and legend_lines(chart, WIDTH) else "bottom",
    }
    chart.layout.setdefault("shapes", []).append(line | look)
    place = {along: at, f"{across}ref": "paper", across: 1}
    if along == "y" and _is_clearer_on_the_left(chart, at):
        place["x"] = 0
    chart.layout.setdefault("annotations", []).append(note | place)


def _is_clearer_on_the_left(chart: Chart, height: float) -> bool:
    """Whether a label at this height would hide less at the curves' start than at their end."""
    curves = [trace["y"] for trace in chart.data if "lines+" in trace.get("mode", "")]
    left, right = (min((abs(y[end] - height) for y in curves), default=0) for end in (0, -1))
    return left > right


def _mark(chart: Chart, guesses: Mapping[Any, float]) -> None:
    values = [scaled(guess, chart.unit) for guess in guesses.values()]
    for value in values:
        _make_room(chart, value)
    marker = {"symbol": "diamond-open", "size": 16, "color": GUESS, "line": {"width": 3}}
    across = "y" if chart.value_axis == "x" else "x"
    look = {"type": "scatter", "mode": "markers", "marker": marker, "cliponaxis": False}
    named = {"name": _("Your prediction"), "showlegend": True}
    chart.data.append(look | named | {chart.value_axis: values, across: list(guesses)})
    chart.layout["showlegend"] = True
