"""A periodical: a page of puzzles for each issue, with the answers to the issue before."""
