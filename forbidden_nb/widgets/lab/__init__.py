"""The rule lab. `bench.py` holds all that it remembers, and `view.py` and `answer.py` draw it."""
