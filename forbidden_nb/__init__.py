"""Forbidden Island and Forbidden Desert, for teaching game design."""
