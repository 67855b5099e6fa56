"""The variant on the rule lab's controls."""

from typing import Any

from forbidden_nb.core.rules import Rules
from forbidden_nb.locale import _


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
