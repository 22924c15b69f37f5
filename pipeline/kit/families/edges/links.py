"""A link between two squares that touch, and the moves along a chain of them."""

from itertools import pairwise

from pipeline.core.puzzle import Square
from pipeline.kit.model.puzzle import MOVES

Edge = tuple[Square, Square]  # between two squares that touch, the upper or left one first


def edge(one: Square, other: Square) -> Edge:
    return (one, other) if one < other else (other, one)


def edge_name(between: Edge) -> str:
    return f"{between[0]}-{between[1]}"


def moves_along(route: list[Square]) -> str:
    names = {step: move for move, step in MOVES.items()}
    return "".join(names[b.row - a.row, b.column - a.column] for a, b in pairwise(route))
