"""Make fresh puzzles."""
