"""What the name of a mix settles, beyond its kinds, unless the book's maker says otherwise."""

from dataclasses import dataclass

from pipeline.jobs.newbook.contents import BY_KIND, MIXED


@dataclass(frozen=True, kw_only=True)
class Mix:
    title: str = "starter.title"  # a phrase
    audience: str | None = None
    order: str = BY_KIND
    trim: str | None = None
    teaches: bool = True  # it has hints, and lessons on techniques
    symbols: str = "digits"


USUAL_MIX = Mix()
MIXES = {
    "activity": Mix(
        title="starter.activity",
        audience="children",
        order=MIXED,
        trim="letter",
        teaches=False,
        symbols="shapes",
    ),
    "variety": Mix(title="starter.variety"),
}
