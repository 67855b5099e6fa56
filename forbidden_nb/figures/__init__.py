"""Pure functions from a game or a result to a plotly figure."""
