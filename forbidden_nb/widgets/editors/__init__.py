"""The editors. Each is a page in the one frame, and the workshop is all of them as tabs."""
