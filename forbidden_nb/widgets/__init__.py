"""The ipywidgets. They hold no rule and no game state of their own.

Each folder has one widget or family of them. The files beside this one are what they share.
"""
