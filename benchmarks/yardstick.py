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


def unit_seconds(duration: float = 1.0) -> float:
    """The CPU seconds that one decision takes, measured for about `duration` seconds."""
    luck, board, count = random.Random(0), chess.Board(), 0
    began = time.process_time()
    while time.process_time() < began + duration:
        moves = list(board.legal_moves)
        if moves and board.halfmove_clock < 100 and not board.is_insufficient_material():
            board.push(luck.choice(moves))
            count += 1
        else:
            board = chess.Board()
    return (time.process_time() - began) / count


if __name__ == "__main__":
    print(f"One unit is {unit_seconds() * 1e6:.0f} microseconds.")
