"""The table, its plain view and the review of a game. `widget.py` is the place to start reading.

`controller.py` turns clicks into actions, and `view.py` draws what it offers. `kits.py` names
each game's own pair of them.
"""
