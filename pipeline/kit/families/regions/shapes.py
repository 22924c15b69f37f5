"""Areas of random shape, for new puzzles."""

from collections.abc import Callable, Mapping
from random import Random

from pipeline.core.puzzle import bits, first
from pipeline.kit.model.grid import Grid, Squares


def any_square(squares: Squares, random: Random) -> Squares:
    return random.choice(list(bits(squares)))


def is_one_piece(grid: Grid, squares: Squares) -> bool:
    return grid.piece(first(squares), squares) == squares


def cut_up(
    grid: Grid,
    squares: Squares,
    sizes: Mapping[int, float],
    allowed: Callable[[Squares], Squares],
    random: Random,
) -> list[Squares] | None:
    """Cut some squares into pieces whose sizes have about these weights. `allowed` gives the
    squares that a piece may take on. Returns None if a square is left with no piece to join."""
    pieces: list[Squares] = []
    while squares:
        # Starting in a tight corner leaves fewer squares on their own.
        piece = any_square(squares & ~grid.next_to_several(squares) or first(squares), random)
        (size,) = random.choices(list(sizes), list(sizes.values()))
        while piece.bit_count() < size and (
            more := grid.next_to(piece) & squares & allowed(piece) & ~piece
        ):
            piece |= any_square(more, random)
        squares ^= piece
        if piece.bit_count() not in sizes:
            hosts = [own for own in pieces if grid.next_to(own) & allowed(own) & piece]
            host = min(hosts, key=int.bit_count, default=0)
            if (host | piece).bit_count() not in sizes:
                return None
            pieces.remove(host)
            piece |= host
        pieces.append(piece)
    return pieces
