"""The rules of Forbidden Island. `turn.py` is the place to start reading."""
