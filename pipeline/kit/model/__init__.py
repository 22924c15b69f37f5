"""A puzzle as data: its grid and counts, its notation in a file, and plain checks on it."""
