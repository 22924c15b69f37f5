"""The search that counts solutions, and the reasoner that solves as a person does."""
