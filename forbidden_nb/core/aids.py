"""The aids that a game's record notes, so that results can be compared fairly."""

from collections.abc import Mapping

from forbidden_nb.locale import N_, _, listed

AIDS = {
    "undo_past_card": N_("undo past a revealed card"),
    "see_through": N_("seeing through"),
    "forced_draw": N_("a chosen draw"),
    "hint": N_("a hint"),
    "odds": N_("the odds"),
    "graph": N_("the movement graph"),
    "bot": N_("a bot in a seat"),
}


def refusal(aid: str) -> str:
    """Why an aid can't be had in a game that is played with none."""
    return _("This game is played with no aids, which rules out {aid}.").format(aid=_name(aid))


def describe(used: Mapping[str, int]) -> str:
    """The aids that were used, and how often, in a sentence."""
    if not used:
        return _("No aid was used.")
    counts = [f"{_name(aid)} ×{count}" for aid, count in used.items()]
    return _("Aids used: {aids}.").format(aids=listed(counts))


def _name(aid: str) -> str:
    return _(AIDS[aid]) if aid in AIDS else aid
