"""Numbers and findings in words."""

import math
import unicodedata

from forbidden_nb.core.words import quoted
from forbidden_nb.experiments.statistics import Estimate
from forbidden_nb.locale import N_, _, name_of

HALF_UP = 1 + 1e-9  # 56.5% is shown as 57%, as at school, and not as the even 56%

LABELS = {
    # How a game ends
    "escaped": N_("Won"),
    "landing_sank": N_("Fools' Landing sank"),
    "treasure_sank": N_("A treasure sank"),
    "drowned": N_("A pawn drowned"),
    "waters_rose": N_("The water rose too high"),
    "thirst": N_("Thirst"),
    "buried": N_("Buried in sand"),
    "swept_away": N_("Swept away"),
    "unfinished": N_("Unfinished"),
    # What actions are spent on
    "travel": N_("Travel"),
    "repair": N_("Repair"),
    "progress": N_("Progress"),
    "precaution": N_("Precaution"),
    "unused": N_("Unused"),
    # Powers
    "diagonal": N_("Diagonal"),
    "fly": N_("Fly"),
    "shore_two": N_("Double shore-up"),
    "dive": N_("Dive"),
    "give_anywhere": N_("Give from afar"),
    "navigate": N_("Navigate"),
    "dig_two": N_("Double dig"),
    "climb": N_("Climb"),
    "carry": N_("Carry"),
    "calm": N_("Calm"),
    "forecast": N_("Forecast"),
    "well": N_("Draw from a well"),
    "share_adjacent": N_("Share next door"),
}


def label_of(identifier: str) -> str:
    """The shown name of an ending, a kind of action, a power or a card."""
    return _(LABELS[identifier]) if identifier in LABELS else name_of(identifier)


def percent(rate: float) -> str:
    """A rate such as "42%". Only never is 0%, and only always is 100%."""
    if 0 < rate < 0.005 or 0.995 <= rate < 1:
        return f"{min(max(rate, 0.001), 0.999):.1%}"
    return f"{rate * HALF_UP:.0%}"


def points(change: float) -> str:
    """A change of a rate in percentage points, such as "+12"."""
    digits = 1 if 0 < abs(change) < 0.005 else 0
    return f"{100 * change * HALF_UP:+.{digits}f}".replace("-", "−") if change else "0"


def rate_facts(rate: Estimate) -> dict[str, str]:
    """What a sentence about a rate is filled in with."""
    return {"rate": percent(rate.value), "low": percent(rate.low), "high": percent(rate.high)}


def change_facts(change: Estimate) -> dict[str, str]:
    """What a sentence about a change is filled in with."""
    return {"change": points(change.value), "low": points(change.low), "high": points(change.high)}


def paragraph(*sentences: str) -> str:
    """Sentences one after another."""
    first, *rest = filter(None, sentences)
    return _("{first} {next}").format(first=first, next=paragraph(*rest)) if rest else first


def read_number(value: object) -> float | None:
    """The number that a person typed, with or without a per cent sign, if it is one."""
    try:
        number = float(unicodedata.normalize("NFKC", str(value)).strip().removesuffix("%"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def as_fraction(value: object) -> float | None:
    """0.4, 40 and "40%" all mean 0.4."""
    if (number := read_number(value)) is None:
        return None
    return number / 100 if abs(number) > 1 or str(value).strip().endswith(("%", "％")) else number


def read_rate(value: object, name: str) -> float:
    """A rate from 0 to 1."""
    rate = as_fraction(value)
    # 1.5 is likelier a slip than one and a half per cent.
    if rate is None or not 0 <= rate <= 1 or (isinstance(value, float) and 1 < value < 2):
        message = _('{name} must be a rate from 0 to 1, such as 0.4 or "40%", not {value}')
        raise ValueError(message.format(name=name, value=quoted(value)))
    return rate
