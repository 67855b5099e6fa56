"""The unit of every speed figure: one random decision in python-chess.

A decision is listing the legal moves, picking one and playing it. Timed in the same run as our own
code, it cancels out the machine. python-chess is GPL, so only benchmarks use it:
`pip install chess`.
"""

import random
import time

try:
    import chess
except ModuleNotFoundError:
    raise SystemExit("The benchmarks measure against python-chess: pip install chess") from None


class Yardstick:
    """Random chess that can be timed in many short spells, between spells of our own code.

    The games go on from one spell to the next, because openings cost more than endgames.
    """

    def __init__(self) -> None:
        self._luck, self._board = random.Random(0), chess.Board()
        self.seconds, self.decisions = 0.0, 0

    def run(self, duration: float) -> float:
        """Play for about so many CPU seconds, and return the mean of all decisions so far."""
        board, began = self._board, time.process_time()
        while (spent := time.process_time() - began) < duration:
            moves = list(board.legal_moves)
            if moves and board.halfmove_clock < 100 and not board.is_insufficient_material():
                board.push(self._luck.choice(moves))
                self.decisions += 1
            else:
                board.reset()
        self.seconds += spent
        return self.seconds / self.decisions


def unit_seconds(duration: float = 1.0) -> float:
    """The CPU seconds that one decision takes, measured for about `duration` seconds."""
    return Yardstick().run(duration)


if __name__ == "__main__":
    print(f"One unit is {unit_seconds() * 1e6:.0f} microseconds.")
