"""Kinds whose answer lies on the links between squares."""
