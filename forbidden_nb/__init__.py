"""Forbidden Island and Forbidden Desert, for teaching game design."""

__version__ = "0.1.0"
