"""What the name of a mix settles, beyond its kinds, unless the book's maker says otherwise."""

from dataclasses import dataclass

from pipeline.jobs.newbook.contents import BY_KIND, MIXED


@dataclass(frozen=True, kw_only=True)
class Mix:
    title: str = "starter.title"  # a phrase
    audience: str | None = None
    order: str = BY_KIND
    trim: str | None = None
    hints: bool = True
    techniques: bool = True  # it has lessons on them
    symbols: str = "digits"


USUAL_MIX = Mix()
MIXES = {
    "activity": Mix(
        title="starter.activity",
        audience="children",
        order=MIXED,
        trim="letter",
        hints=False,
        techniques=False,
        symbols="shapes",
    ),
    # Lessons for so many kinds, or a section for each grade of each, would crowd out the puzzles.
    "variety": Mix(title="starter.variety", order=MIXED, trim="letter", techniques=False),
}
