"""Kinds whose squares are each filled or empty, with counts along the edges."""
