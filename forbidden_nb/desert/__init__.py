"""The rules of Forbidden Desert. `turn.py` is the place to start reading."""
