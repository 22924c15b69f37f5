"""New nonograms come from the library of pictures, which is loaded only when it is wanted."""

from collections.abc import Collection, Iterable, Sequence

from pipeline.core.generator import Generator, Library, Order, Sizes, Stage
from pipeline.core.reasoning import Grade
from pipeline.kinds.nonogram.puzzle import Nonogram
from pipeline.kit import pictures


class Pictures(Library[Nonogram]):
    hardest = Grade.HARD  # each is mended until line logic solves it

    def themes(self) -> Sequence[str]:
        return list(pictures.themes())

    def subjects(self, order: Order, seed: str) -> Sequence[str]:
        from pipeline.kinds.nonogram.library import choosing

        return choosing.subjects(order, seed)

    def puzzles(self, order: Order, subject: str) -> Iterable[Nonogram]:
        from pipeline.kinds.nonogram.library import choosing

        return choosing.puzzles(order, subject)

    def subject_of(self, puzzle: Nonogram) -> str:
        from pipeline.kinds.nonogram.library import choosing

        return choosing.subject_of(puzzle)

    def theme_of(self, subjects: Collection[str]) -> str | None:
        return pictures.theme_of(subjects)

    def inks_in(self, puzzle: Nonogram) -> int:
        return 1 + len(puzzle.palette)

    def lettered(self, order: Order) -> Iterable[Nonogram]:
        from pipeline.kinds.nonogram import lettering

        return lettering.puzzles(order)


GENERATOR: Generator[Nonogram] = Generator(
    sizes=Sizes(
        usual=15,
        sides=range(5, 51),
        least={Grade.GENTLE: 8, Grade.EASY: 12, Grade.MEDIUM: 15, Grade.HARD: 20},
    ),
    stages=(
        Stage(side=10, small_side=8, title="small", folder="nonograms-1-small", one_in=4),
        Stage(side=15, small_side=10, title="larger", folder="nonograms-2-medium"),
        Stage(side=20, small_side=12, title="gallery", folder="nonograms-3-large"),
        Stage(
            side=25,
            small_side=15,
            title="masterpieces",
            folder="nonograms-4-largest",
            least_book=20,
        ),
    ),
    in_a_usual_book=12,
    library=Pictures(),
    options=("theme", "colours", "crop", "text"),
)
