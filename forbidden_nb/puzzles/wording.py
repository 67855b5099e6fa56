"""The words of the puzzles, kept out of their TOML files so that the catalogue finds them."""

from typing import NamedTuple

from forbidden_nb.locale import N_


class Wording(NamedTuple):
    title: str
    brief: str
    hint: str


WORDING = {
    "last-flight": Wording(
        N_("The last flight"),
        N_(
            "One treasure is left, and the Engineer is stranded. You hold two Helicopter Lifts, "
            "but escaping takes one of them."
        ),
        N_("A Helicopter Lift carries everyone on one tile. Which cave is nearer the Engineer?"),
    ),
    "save-the-landing": Wording(
        N_("Save the landing"),
        N_("Fools' Landing and the last Ocean tile are flooded, and their cards come next."),
        N_("Water is a road for the Diver. And does a captured treasure still need its tile?"),
    ),
    "full-hands": Wording(
        N_("Full hands"),
        N_(
            "The team has just four Fire and four Ocean cards, and the Engineer's hand is full. "
            "No cards are drawn in this puzzle."
        ),
        N_("The Messenger can give from afar, but the Engineer can't. Who must make room first?"),
    ),
    "all-aboard": Wording(
        N_("All aboard"),
        N_(
            "Every treasure is taken, but the team is scattered and has only one Helicopter Lift "
            "to spare. The Navigator must bring everyone home."
        ),
        N_("The team need not meet on Fools' Landing. A navigated pawn keeps its own power."),
    ),
    "sink-or-swim": Wording(
        N_("Sink or swim"),
        N_(
            "The only Helicopter Lift is needed for the escape. The next two flood cards are "
            "Howling Garden and Misty Marsh."
        ),
        N_("When a tile sinks, whoever is on it swims for free. How far can the Pilot swim?"),
    ),
    "cross-the-clues": Wording(
        N_("Cross the clues"),
        N_(
            "One clue to the Engine is up, and you stand on the other. Where will the part "
            "appear, and how can you get there in time?"
        ),
        N_("Tunnels are one step apart. Before you leave, look at what your friend is holding."),
    ),
    "heat-wave": Wording(
        N_("Heat wave"),
        N_(
            "The forecast is four Sun Beats Down cards in a row. The team has four water in all, "
            "and the Climber can carry only one friend."
        ),
        N_("Nobody in a tunnel needs water. Whose canteen is big enough to stay outside?"),
    ),
    "moving-target": Wording(
        N_("Moving target"),
        N_(
            "You stand on the Propeller's second clue, and the first points at a huge dune. "
            "The next two storm cards are South 1 and Storm Picks Up."
        ),
        N_("A part appears where its clues cross at that moment. The wind moves clues too."),
    ),
    "piggyback": Wording(
        N_("Piggyback"),
        N_(
            "The flying machine is ready, but the launch pad is eight steps away, behind dunes "
            "and under sand. The Navigator has four actions."
        ),
        N_("A navigated Climber may carry any pawn along. Any pawn at all."),
    ),
}
