"""The position editor: a draft, and the tools that change it."""
