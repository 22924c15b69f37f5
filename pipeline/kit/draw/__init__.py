"""A puzzle as a figure on paper, as a sketch in the terminal, and in the studio's editor."""
