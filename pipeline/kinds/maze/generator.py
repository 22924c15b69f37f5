"""New mazes, plain or shaped. The library of pictures is loaded only when a shape is wanted."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

from pipeline.core.generator import Generator, Order, Sizes, Stage, Subjects
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.kinds.maze.carving import carved
from pipeline.kinds.maze.puzzle import Maze
from pipeline.kinds.maze.sizes import LEAST_SIDES, PLAIN_SIDES, SIDES
from pipeline.kit import pictures


class Shapes(Subjects[Maze]):
    def themes(self) -> Sequence[str]:
        return list(pictures.themes())

    def subjects(self, order: Order, seed: str) -> Sequence[str]:
        if order.silhouette or not (order.theme or order.for_children):
            return ()
        from pipeline.kinds.maze import shapes

        return shapes.suiting(order, seed)

    def subject_of(self, puzzle: Maze) -> str:
        return puzzle.title

    def theme_of(self, subjects: Collection[str]) -> str | None:
        return pictures.theme_of(subjects)


def candidates(order: Order, random: Random) -> Iterator[Maze]:
    grade = order.grade or Grade.EASY
    if not (order.subject or order.silhouette):
        size = Size(PLAIN_SIDES[grade], PLAIN_SIDES[grade]) if order.any_size else order.size
        yield from carved(size, set(size.squares()), grade, random)
        return
    from pipeline.kinds.maze import shapes

    title = shapes.title_for(order.subject) if order.subject else ""
    size, rooms = shapes.silhouette_for(order, title)
    for maze in carved(size, set(rooms), grade, random):
        titled = replace(maze, title=title)
        yield _credited(titled) if title and shapes.library()[title].is_an_icon else titled


def translated(maze: Maze, language: str) -> Maze:
    """A shaped maze with the library's title and credit translated. Any other is left alone."""
    titles = pictures.titles_in(language)
    if not (maze.title in titles or maze.source in titles) or not maze.is_shaped:
        return maze
    title, source = (titles.get(text, text) for text in (maze.title, maze.source))
    return replace(maze, title=title, source=source)


def _credited(maze: Maze) -> Maze:
    return replace(
        maze,
        author=pictures.ICON_AUTHOR,
        license=pictures.ICON_LICENSE,
        source=pictures.ICON_SOURCE,
    )


GENERATOR: Generator[Maze] = Generator(
    sizes=Sizes(
        usual=20, sides=SIDES, any_shape=True, hardest={4: Grade.GENTLE}, least=LEAST_SIDES
    ),
    # Children's mazes are shaped, and a shape needs a larger grid than a plain maze of its grade.
    stages=(
        Stage(side=12, grade=Grade.GENTLE, small_side=18),
        Stage(side=16, grade=Grade.EASY, small_side=22),
        Stage(side=22, grade=Grade.MEDIUM, small_side=26),
        Stage(side=28, grade=Grade.HARD),
        Stage(side=35, grade=Grade.EXPERT),
    ),
    candidates=candidates,
    subjects=Shapes(),
    options=("theme", "shape"),
)
