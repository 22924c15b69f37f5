"""Print a book and its cover, or preview them."""
