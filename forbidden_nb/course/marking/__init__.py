"""From a folder of hand-ins to a marks table, a page for each student and class charts."""
