"""The types and helpers that every stage shares."""
