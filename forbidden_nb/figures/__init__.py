"""Pure functions from a game or a result to a plotly figure."""

from forbidden_nb.figures.board_view import board

__all__ = ["board"]
