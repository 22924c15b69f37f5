"""A Takara drawn in characters, for the terminal."""

from collections.abc import Iterable, Sequence

from pipeline.core.reasoning import Mark, Step, marks_of
from pipeline.kinds.takara.puzzle import PLAIN, TREASURE, VOID, Takara
from pipeline.kit.families.edges.links import moves_along
from pipeline.kit.families.edges.marks import CUT, FAKE, OFF, ON, REAL
from pipeline.kit.model.puzzle import MOVES

# By the links that a square has: up, down, left and right add 1, 2, 4 and 8.
JOINTS = "·│││─┘┐┤─└┌├─┴┬┼"


def sketch_answer(puzzle: Takara, moves: str) -> str:
    return _sketch(puzzle, answer_marks(puzzle, moves))


def sketch_steps(puzzle: Takara, steps: Sequence[Step]) -> str:
    return _sketch(puzzle, marks_of(steps))


def _sketch(puzzle: Takara, marks: Iterable[Mark]) -> str:
    """Draw the board and its marks. Square (r, c) is centred at line 2r, character 4c + 1."""
    width, height = puzzle.size
    canvas = [[" "] * (4 * width - 1) for _ in range(2 * height - 1)]

    def put(y: int, x: int, text: str) -> None:
        canvas[y][x - len(text) // 2 : x + len(text) // 2 + 1] = text

    marked = set(marks)
    for (row, column), sign in sorted(marked):
        if (move := sign.removeprefix(CUT)) in MOVES:
            down, right = MOVES[move]
            stroke = "x" if sign != move else "│" if down else "───"
            put(2 * row + down, 4 * column + 1 + 2 * right, stroke)
    for one, other in puzzle.walls:
        wall = "║" if one.row == other.row else "═══"
        put(one.row + other.row, 2 * (one.column + other.column) + 1, wall)
    for square in puzzle.size.squares():
        row, column = square
        links = [((row - 1, column), "D"), (square, "D"), ((row, column - 1), "R"), (square, "R")]
        joint = JOINTS[sum((link in marked) << place for place, link in enumerate(links))]
        signs = {sign for sign in (ON, OFF, REAL, FAKE) if (square, sign) in marked}
        text = {VOID: "###", PLAIN: joint}.get(puzzle[square], puzzle[square])
        if puzzle[square] == TREASURE:
            text = "(T)" if REAL in signs else "t" if signs & {FAKE, OFF} else text
        elif text == JOINTS[0]:
            text = "o" if ON in signs else "x" if OFF in signs else text
        put(2 * row, 4 * column + 1, text)

    counts = [str(count or "") for count in puzzle.counts]
    border = "     +" + "-" * (4 * width - 1) + "+"
    lines = ["      " + " ".join(count.center(3) for count in counts[height:]), border]
    for y, cells in enumerate(canvas):
        count, label = ("", "") if y % 2 else (counts[y // 2], f"r{y // 2 + 1}")
        lines.append(f"{count:>4} |{''.join(cells)}| {label}")
    lines += [border, "      " + " ".join(f"c{n + 1}".center(3) for n in range(width))]
    return "\n".join(line.rstrip() for line in lines)


def answer_marks(puzzle: Takara, moves: str) -> list[Mark]:
    route = puzzle.route(moves)
    links = [sorted(route[i : i + 2]) for i in range(len(moves))]
    return [*(Mark(link[0], moves_along(link)) for link in links), Mark(route[-1], REAL)]
