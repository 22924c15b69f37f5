"""Regions and cages: sets of squares that are each one piece."""

from string import ascii_uppercase

from tests.witnesses import MOVES, moved, rows_of, symbols_in


def pieces(places, are_joined=lambda square, move: True):
    """Each in reading order, and in the reading order of their first squares."""
    left, found = set(places), []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for square in piece:
            near = {moved(square, move) for move in MOVES if are_joined(square, move)} & left
            piece += near
            left -= near
        found.append(sorted(piece))
    return found


def beside(area, among):
    return sorted({near for s in area for move in MOVES if (near := moved(s, move)) in among})


def cut_up(places, sizes, random):
    """Into pieces of these sizes, or smaller where one is hemmed in."""
    left, areas = set(places), []
    while left:
        area, size = [min(left)], random.choice(sizes)
        left.remove(area[0])
        while len(area) < size and (near := beside(area, left)):
            area.append(random.choice(near))
            left.remove(area[-1])
        areas.append(sorted(area))
    return areas


def regions_in(rows):
    letters = symbols_in(rows)
    return [[s for s in letters if letters[s] == own] for own in dict.fromkeys(letters.values())]


def lettered(areas, side):
    """From A, in reading order."""
    letters = zip(ascii_uppercase, sorted(areas, key=min), strict=False)
    return rows_of(side, side, {square: letter for letter, area in letters for square in area})


def relettered(data):
    return data | {"regions": lettered(regions_in(data["regions"]), len(data["regions"]))}


def read_areas(page):
    """Those that the black lines part. Every such line must part two of them."""

    def is_open(square, move):
        return page.darkness(*moved(square, move, 0.5)) < 0.8

    areas = pieces(page.squares(), is_open)
    for area in areas:
        assert all(is_open(s, move) == (moved(s, move) in area) for s in area for move in MOVES)
    return areas


def read_regions(page):
    return {"regions": lettered(read_areas(page), page.width)}
