"""Kinds in which each unit, such as a row, holds every digit once."""
