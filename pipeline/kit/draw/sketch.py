"""A grid drawn in characters, for the terminal."""

from collections.abc import Mapping, Sequence

from pipeline.core.puzzle import Size, Square
from pipeline.kit.draw.frame import ClueStrip, Edge
from pipeline.kit.model.puzzle import moved

CELL = 3  # characters


Between = Mapping[tuple[Square, Square], str]  # for two squares, the upper or left one first


def sketch(
    size: Size, letters: Mapping[Square, str], clue_strips: Sequence[ClueStrip], between: Between
) -> str:
    def squares_of(row: int) -> str:
        cells = (f" {letters[s]}{between.get((s, moved(s, 'R')), ' ')}" for s in size.line(row))
        return "".join(cells)

    def texts_on(edge: Edge) -> list[Sequence[str]]:
        """The texts of each strip on this edge, from the grid outward."""
        return [strip.texts for strip in clue_strips if strip.edge == edge]

    def across(texts: Sequence[str]) -> str:
        return "".join(text.center(CELL) for text in texts)

    indent = " " * (CELL * len(texts_on("left")) + 1)
    border = f"{indent}+{'-' * CELL * size.width}+"
    lines = [f"{indent} {across(texts)}" for texts in reversed(texts_on("top"))]
    lines.append(border)
    for row in range(size.height):
        left = "".join(texts[row].rjust(CELL) for texts in reversed(texts_on("left")))
        right = "".join(texts[row].ljust(CELL) for texts in texts_on("right"))
        lines.append(f"{left} |{squares_of(row)}| {right}r{row + 1}")
        if between and row + 1 < size.height:
            below = [between.get((s, moved(s, "D")), "") for s in size.line(row)]
            lines.append(f"{indent}|{across(below)}|")
    lines.append(border)
    labels = [f"c{column + 1}" for column in range(size.width)]
    lines += [f"{indent} {across(texts)}" for texts in (*texts_on("bottom"), labels)]
    return "\n".join(line.rstrip() for line in lines)
