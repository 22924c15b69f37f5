"""Kinds whose grids are parted into areas of any shape: regions, cages and runs."""
