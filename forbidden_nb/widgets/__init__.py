"""The ipywidgets. They hold no rule and no game state of their own."""
