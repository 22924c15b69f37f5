"""`generate`: write fresh puzzles of one kind into a folder."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from pipeline.core.book import MOST_PUZZLES
from pipeline.core.generator import Order, WordList
from pipeline.core.problems import bad_option, listed
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.typed import cleaned, one_line
from pipeline.core.words import ENGLISH, LANGUAGES
from pipeline.files.disk import check_folder
from pipeline.files.images import open_image
from pipeline.jobs.checks import MOST_INKS, check_choice, check_number, check_theme, size_for
from pipeline.jobs.generate import batches
from pipeline.jobs.proof import Checking
from pipeline.kinds import KINDS

USUAL_COUNT = 10
LONGEST_TEXT = 40
ROOM_FOR_A_TEXT = Size(46, 32)  # as many squares as a sheet holds, beside their clues

# The fields that only some kinds have, and what each is for.
OPTIONS = {
    **dict.fromkeys(("colours", "crop", "text"), "pictures"),
    **dict.fromkeys(("language", "list_", "message", "lower_case"), "puzzles of words"),
    "shape": "puzzles that fill a shape",
}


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

    # Only for a kind that has them among its generator's `options`.
    theme: str | None = None
    colours: int = 1
    crop: bool = False
    text: str | None = None  # make one puzzle that spells this
    language: str | None = None
    list_: Sequence[WordList] = ()  # the lists of words
    message: str | None = None
    lower_case: bool = False
    shape: str | Path | None = None  # the name of one of the kind's subjects, or an image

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
        for own in fields(self):
            is_given = getattr(self, own.name) != own.default
            if own.name in OPTIONS and is_given and own.name not in generator.options:
                raise bad_option(own.name, f"this is only for {OPTIONS[own.name]}.")
        check_choice("language", self.language, LANGUAGES)
        if self.theme and (self.list_ or self.shape):
            raise bad_option("theme", "a theme would take the place of your own choice. Keep one.")
        if self.text is not None and not 0 < len(self._text) <= LONGEST_TEXT:
            raise bad_option("text", f"give from 1 to {LONGEST_TEXT} characters.")
        if self._text and (self.theme or self.colours > 1 or self.count not in (None, 1)):
            raise bad_option(
                "text", "this makes one black puzzle. Give no theme, colours or count."
            )

    def run(self, checking: Checking) -> Iterator[Path]:
        """Save the puzzles one by one, yielding each path, so that a stopped run keeps them."""
        check_folder(self.out)
        used = batches.UsedPuzzles.of(self.avoid, self.out)
        order = self.order()
        save = batches.saver(self.out, names_size=not order.any_size)
        count = 1 if self._text else self.count or len(self.list_) or USUAL_COUNT
        if self.list_:
            reports = batches.of_each_list(self.kind, order, self.list_, count, self.seed, used)
        else:
            reports = batches.fresh(self.kind, order, count, self.seed, used, checking)
        for made, report in enumerate(reports, 1):
            yield save(report)
            checking.progress("Generating", made, count)

    @property
    def _text(self) -> str:
        return one_line(cleaned(self.text or ""))

    def order(self) -> Order:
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
            any_size=bool(generator.subjects and not self.size),
            language=self.language or ENGLISH,
            message=one_line(self.message or ""),
            lower_case=self.lower_case,
            subject=self.shape if isinstance(self.shape, str) else "",
            silhouette=open_image(self.shape) if isinstance(self.shape, Path) else None,
        )


def name_or_file(shape: str | Path | None) -> str | Path | None:
    """A shape as it was typed. It is a file if it has an ending such as ".png", or a folder."""
    if isinstance(shape, str) and (Path(shape).suffix or len(Path(shape).parts) > 1):
        return Path(shape)
    return shape
