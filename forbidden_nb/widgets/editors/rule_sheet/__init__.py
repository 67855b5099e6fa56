"""The printable rule sheet, and its editor."""
