"""A control for each rule, made from the rule's declaration."""

from collections.abc import Mapping
from typing import Any

from forbidden_nb.core.fields import Choice, Field, Number, Numbers, Players, Switch
from forbidden_nb.core.rules import Rules
from forbidden_nb.locale import _, name_of
from forbidden_nb.widgets.screen import Node, html

IN_VIEW = {
    "island": (
        *("players", "difficulty", "actions_per_turn"),
        *("hand_limit", "set_size", "waters_rise_discards"),
    ),
    "desert": (
        *("players", "difficulty", "actions_per_turn"),
        *("sun_cards", "sand_supply", "canteen_change"),
    ),
}
LONGEST_SLIDER = 200
Controlled = Choice | Number | Numbers | Players | Switch


class Draft:
    """The controls' values. On the way to a variant, they may pass one that is impossible."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules  # the last that were possible
        self.pending: dict[str, Any] = {}
        self.problem = ""

    def __getitem__(self, name: str) -> Any:
        return self.pending.get(name, getattr(self.rules, name))

    def set(self, name: str, value: Any) -> None:
        self.pending[name] = value
        try:
            self.rules = self.rules.but(**self.pending)
        except ValueError as error:
            self.problem = _in_labels(str(error), self.rules)
        else:
            self.pending, self.problem = {}, ""

    def answer(self, verb: str, name: str, *words: str) -> None:
        """Do what a control has sent, such as "set", "hand_limit", "6"."""
        field, value = self.rules._fields[name], self[name]
        if verb == "reset":
            value = field.default
        elif verb == "entry":
            value = tuple(int(words[1]) if i == int(words[0]) else n for i, n in enumerate(value))
        elif verb == "levels":
            value = (*value, value[-1]) if words[0] == "more" else value[:-1]
        elif verb == "seat":
            team = () if isinstance(value, int) else value
            others = tuple(role for role in team if role != words[0])
            value = (others if words[0] in team else (*team, words[0])) or self.rules._player_count
        else:
            value = field.read(words[0])
        self.set(name, value)


def _in_labels(message: str, rules: Rules) -> str:
    """An error names rules as code does, and the lab names them as its controls do."""
    for name in sorted((name for name in rules._fields if "_" in name), key=len, reverse=True):
        message = message.replace(name, f"“{_(rules._fields[name].label)}”")
    return message[:1].upper() + message[1:]


def button(
    click: str, label: str, on: bool | None = None, usable: bool = True, look: str = "", **more: Any
) -> Node:
    """A button. One of a set of choices says whether it is `on`."""
    disabled = None if usable else ""
    return html(
        f"button.button.{look}", label, click=click, aria_pressed=on, disabled=disabled, **more
    )


def menu(name: str, options: Mapping[Any, str], chosen: object, label: str) -> Node:
    """A drop-down list."""
    items = (
        html("option", text, value=str(key), selected="" if key == chosen else None)
        for key, text in options.items()
    )
    return html("select", *items, data_slide=name, value=str(chosen), aria_label=label)


def slider(name: str, value: int, low: int, high: int, label: str, step: int = 1) -> Node:
    limits = {"min": low, "max": high, "step": step}
    return html("input", type="range", **limits, value=value, data_slide=name, aria_label=label)


def groups(rules: Rules) -> dict[str, list[str]]:
    """The rules that have a control, by group."""
    found: dict[str, list[str]] = {}
    for name, field in rules._fields.items():
        if isinstance(field, Controlled):
            found.setdefault(field.group, []).append(name)
    return found


def control(draft: Draft, name: str) -> Node:
    """A rule's label, its control and its meaning."""
    field, value = draft.rules._fields[name], draft[name]
    look = "moved" if value != field.default else ""
    head = html(".rule-head", html("b", _(field.label)), *_inputs(field, value))
    width = "long" if isinstance(field, Numbers) and len(value) > 4 else ""
    return html(f".rule.{look}.{width}", head, html("small", _(field.meaning)))


def _inputs(field: Field[Any], value: Any) -> list[Node]:
    name, label = field.name, _(field.label)
    if isinstance(field, Switch):
        facts = {"role": "switch", "aria_checked": value, "aria_label": label}
        return [button(f"set:{name}:{not value}", _("On") if value else _("Off"), **facts)]
    if isinstance(field, Choice):
        options = {choice: name_of(choice) for choice in field.choices}
        options.setdefault(value, _("Your own map"))
        return [menu(f"set:{name}", options, value, label)]
    if isinstance(field, Numbers):
        return [_entries(field, value)]
    assert isinstance(field, Number | Players)
    number = value if isinstance(value, int) else len(value)
    high = min(field.high, max(number, LONGEST_SLIDER))
    return [slider(f"set:{name}", number, field.low, high, label), html("output", str(number))]


def _entries(field: Numbers, numbers: tuple[int, ...]) -> Node:
    options = {number: str(number) for number in range(field.low, field.high + 1)}
    pattern = _("{rule}, entry {place}")
    inputs = [
        menu(
            f"entry:{field.name}:{place}",
            options,
            number,
            pattern.format(rule=_(field.label), place=place + 1),
        )
        for place, number in enumerate(numbers)
    ]
    if field.longest:
        inputs += [
            button(f"levels:{field.name}:fewer", _("− level"), usable=len(numbers) > 1),
            button(f"levels:{field.name}:more", _("+ level"), usable=len(numbers) < field.longest),
        ]
    return html(".entries", *inputs)


def team_control(draft: Draft) -> Node:
    """Buttons that seat roles, in turn order."""
    team = () if isinstance(draft["players"], int) else draft["players"]
    roles = [button(f"seat:players:{r}", name_of(r), r in team) for r in draft.rules.roles]
    meaning = _("Pick roles in turn order. With none picked, they are dealt at random.")
    head = html(".rule-head", html("b", _("Team")), html(".entries", *roles))
    return html(".rule.long", head, html("small", meaning))
