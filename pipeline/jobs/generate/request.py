"""`generate`: write fresh puzzles of one kind into a folder."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.book import MOST_PUZZLES
from pipeline.core.generator import Order
from pipeline.core.problems import bad_option, listed
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.typed import cleaned, one_line
from pipeline.files.disk import check_folder
from pipeline.jobs.checks import MOST_INKS, check_choice, check_number, check_theme, size_for
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking
from pipeline.kinds import KINDS

USUAL_COUNT = 10
LONGEST_TEXT = 40
ROOM_FOR_A_TEXT = Size(46, 32)  # as many squares as a sheet holds, beside their clues


@dataclass(frozen=True, kw_only=True)
class Generate:
    kind: str
    out: Path
    seed: int
    count: int | None = None
    size: Size | None = None
    difficulty: Grade | None = None
    with_: Collection[str] = ()  # sorts of clue that every puzzle has
    without: Collection[str] = ()
    avoid: Sequence[Path] = ()

    # Only for a kind whose answers are pictures.
    theme: str | None = None
    colours: int = 1
    crop: bool = False
    text: str | None = None  # make one puzzle that spells this

    def __post_init__(self) -> None:
        size_for(self.kind, self.size)
        generator = KINDS[self.kind].generator
        check_number("count", self.count, MOST_PUZZLES)
        check_number("colours", self.colours, MOST_INKS)
        check_theme(self.theme, [self.kind])
        for field, names in (("with_", self.with_), ("without", self.without)):
            for name in names:
                check_choice(field, name, generator.elements)
        if both := set(self.with_) & set(self.without):
            raise bad_option("without", f"every puzzle is also to have {listed(sorted(both))}.")
        given = {"colours": self.colours > 1, "crop": self.crop, "text": self.text is not None}
        if not generator.library and any(given.values()):
            raise bad_option(max(given, key=given.__getitem__), "this is only for pictures.")
        if self.text is not None and not 0 < len(self._text) <= LONGEST_TEXT:
            raise bad_option("text", f"give from 1 to {LONGEST_TEXT} characters.")
        if self._text and (self.theme or self.colours > 1 or self.count not in (None, 1)):
            raise bad_option(
                "text", "this makes one black puzzle. Give no theme, colours or count."
            )

    def run(self, checking: Checking) -> Iterator[Path]:
        """Save the puzzles one by one, yielding each path, so that a stopped run keeps them."""
        check_folder(self.out)
        used, save = batches.UsedPuzzles.of(self.avoid, self.out), batches.saver(self.out)
        count = 1 if self._text else self.count or USUAL_COUNT
        reports = batches.fresh(self.kind, self._order(), count, self.seed, used, checking.jobs)
        for made, report in enumerate(reports, 1):
            yield save(report)
            checking.progress("Generating", made, count)

    @property
    def _text(self) -> str:
        return one_line(cleaned(self.text or ""))

    def _order(self) -> Order:
        generator, is_free = KINDS[self.kind].generator, bool(self._text and not self.size)
        size = ROOM_FOR_A_TEXT if is_free else size_for(self.kind, self.size)
        return Order(
            size=size,
            grade=self.difficulty or (None if generator.library else generator.usual_grade(size)),
            wanted=frozenset(self.with_),
            barred=frozenset(self.without),
            theme=self.theme,
            colours=self.colours,
            crop=self.crop or is_free,
            text=self._text,
        )
