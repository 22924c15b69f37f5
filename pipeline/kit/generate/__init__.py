"""Making new puzzles, and suggesting fixes for unsound ones."""
