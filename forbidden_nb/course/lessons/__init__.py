"""The questions, checks and solutions of each tutorial: `lesson01.py` is for tutorial 01."""
