"""The pages that marking writes. They open in any browser, with no network."""

import json
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from typing import Any

from forbidden_nb.core import aids
from forbidden_nb.core.game import Game
from forbidden_nb.core.turns import turns_played
from forbidden_nb.course.marking.collecting import Student
from forbidden_nb.course.parts import RIGHT, TO_MARK, Exercise, Play, Prediction, Question
from forbidden_nb.course.plans import Plan
from forbidden_nb.course.work import Work
from forbidden_nb.experiments import changes
from forbidden_nb.figures import theme
from forbidden_nb.figures.board_view import mimebundle
from forbidden_nb.figures.library import plotly_js
from forbidden_nb.locale import _, listed

STYLE = f"""
body {{ font: 18px/1.45 {theme.FONT}; color: {theme.INK}; background: {theme.PAPER};
  max-width: 60em; margin: 1.5em auto; padding: 0 1em; overflow-wrap: anywhere; }}
h2 {{ border-bottom: 3px solid {theme.SERIES[0]}; margin-top: 1.6em; }}
h3 {{ font-size: 1em; margin: 1.2em 0 0.2em; }}
p {{ margin: 0.3em 0; }}
blockquote {{ white-space: pre-wrap; margin: 0.3em 0; padding: 0.3em 0.8em;
  background: {theme.WHITE}; border-left: 4px solid {theme.GRID}; }}
mark {{ padding: 0.1em 0.5em; border-radius: 0.3em; font-weight: 700; background: {theme.GRID}; }}
mark.right {{ background: #b8ead9; }}
svg {{ max-width: 100%; height: auto; }}
td, th {{ text-align: left; padding: 0.15em 1.2em 0.15em 0; overflow-wrap: break-word; }}
tr:nth-child(even) {{ background: #efebe1; }}
.chart {{ margin-bottom: 3em; break-inside: avoid; }}
"""


def _tag(name: str, text: object) -> str:
    return f"<{name}>{escape(str(text))}</{name}>"


def _page(title: str, body: Iterable[str]) -> bytes:
    head = f'<!doctype html>\n<meta charset="utf-8">{_tag("title", title)}<style>{STYLE}</style>'
    return "\n".join([head, _tag("h1", title), *body]).encode("utf-8", "replace")


def index_page(students: list[Student], plans: list[Plan], skipped: list[str]) -> bytes:
    """For the lecturer alone: who has which alias, how they did, and what needs a look."""
    lessons = [_("Right in {lesson}").format(lesson=plan.name) for plan in plans]
    titles = (_("Alias"), _("Name"), _("Group"), *lessons, _("Notes"))
    header = "".join(_tag("th", text) for text in titles)
    rows = [
        f'<tr>{_tag("td", s.alias)}<td><a href="students/{s.alias}.html">{escape(s.name)}</a></td>'
        f"{_tag('td', s.group)}{''.join(_tag('td', _score(s, plan)) for plan in plans)}"
        f"{_tag('td', ' '.join(s.notes))}</tr>"
        for s in students
    ]
    link = f'<p><a href="class.html">{escape(_("Class charts, with aliases only"))}</a></p>'
    problems = [_tag("h2", _("Skipped")), *(_tag("p", line) for line in skipped)] if skipped else []
    return _page(_("Hand-ins"), [link, f"<table><tr>{header}</tr>", *rows, "</table>", *problems])


def _score(student: Student, plan: Plan) -> str:
    if plan.name not in student.data["lessons"]:
        return "–"
    statuses = [student.verdicts[plan.name, name].status for name in plan.all(Exercise)]
    return f"{statuses.count(RIGHT)}/{len(statuses) - statuses.count(TO_MARK)}"


def class_page(charts: Mapping[str, Any]) -> bytes:
    library = plotly_js().decode("utf-8")
    figures = json.dumps(list(charts.values())).replace("<", "\\u003c")
    script = f"""for (const figure of {figures}) {{
      const place = document.body.appendChild(document.createElement("div"));
      place.className = "chart";
      Plotly.newPlot(place, figure.data, figure.layout, {{responsive: true, displaylogo: false}});
    }}"""
    return _page(_("The class"), [f"<script>{library}</script>", f"<script>{script}</script>"])


def student_page(student: Student, works: Mapping[Plan, Work]) -> bytes:
    facts = _("Group: {group}. Alias: {alias}. From: {files}")
    origin = facts.format(
        group=student.group or "–", alias=student.alias, files=listed(student.files)
    )
    body = [_tag("p", origin), *(f"<p>{_tag('mark', note)}</p>" for note in student.notes)]
    for plan, work in works.items():
        body.append(_tag("h2", f"{plan.name} · {_(plan.title)}"))
        if all(work._saved(name) in (None, "") for name in plan.questions):
            body.append(f"<p>{_tag('mark', _('not attempted'))}</p>")
            continue
        for name, part in plan.questions.items():
            body.append(_tag("h3", _(part.question)))
            if work._saved(name) in (None, ""):
                body.append(f"<p>{_tag('mark', _('not attempted'))}</p>")
                continue
            if verdict := student.verdicts.get((plan.name, name)):
                look = "right" if verdict.status == RIGHT else ""
                status = f'<mark class="{look}">{escape(_(verdict.status))}</mark>'
                body.append(f"<p>{status} {escape(verdict.message)}</p>")
            body += _entry(work, name, part)
    return _page(student.name, body)


def _entry(work: Work, name: str, part: Question) -> Iterator[str]:
    saved = work._saved(name)
    if isinstance(part, Prediction) and (value := work.prediction(name)) is not None:
        yield _tag("p", _("Predicted: {value}").format(value=part.label(value)))
    elif part.section == "games":
        yield from _game(work.game(name), saved, with_board=isinstance(part, Play))
    elif part.section == "variants" and (rules := work.answer(name)):
        yield from (_tag("blockquote", text) for text in (rules.title, rules.intent) if text)
        yield _tag("p", changes.summary(rules))
    elif isinstance(part, Exercise) and isinstance(saved, str) and saved in part.choices:
        yield _tag("blockquote", _(part.choices[saved]))
    else:
        yield _tag("blockquote", saved if isinstance(saved, str) else _as_typed(saved))


def _as_typed(saved: object) -> str:
    return json.dumps(saved, ensure_ascii=False, indent=2 if isinstance(saved, dict) else None)


def _game(game: Game[Any] | None, saved: object, with_board: bool) -> Iterator[str]:
    if game is None:
        text = _("This game can't be replayed: it has a power of its own, or it is damaged.")
        yield f"<details>{_tag('summary', text)}{_tag('blockquote', _as_typed(saved))}</details>"
        return
    yield _tag(
        "p", game.outcome or _("Unfinished. Turns played: {count}").format(count=turns_played(game))
    )
    if game.tension:
        turns = range(1, turns_played(game) + 1)
        ratings = " → ".join(str(game.tension.get(turn, "–")) for turn in turns)
        yield _tag("p", _("Tension in each turn: {ratings}").format(ratings=ratings))
    yield _tag("p", aids.describe(game._aids))
    board = mimebundle(game)["image/svg+xml"] if with_board else ""
    actions = _tag("blockquote", ", ".join(map(str, game.history)))
    yield f"<details>{_tag('summary', _('Show the game'))}{board}{actions}</details>"
