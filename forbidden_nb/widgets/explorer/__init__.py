"""The graph explorer. `exploring.py` holds what is chosen, and each view is a page."""
