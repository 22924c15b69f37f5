"""`make ladders`: write the manual's list of techniques, with the sentences that are printed."""

from collections.abc import Iterator
from pathlib import Path

from pipeline.core.words import english
from pipeline.kinds import KINDS
from pipeline.layout.entry import steps_of
from pipeline.layout.teaching import lessons

OPENING = """# The techniques

[The reasoner](reasoning.md) tries each kind's techniques in this order.
Each row quotes the technique's first use
in a small puzzle, which is in the kind's `lessons.json`.

`make ladders` writes this page."""


def ladder(name: str) -> Iterator[str]:
    words = english()
    yield f"\n## {words(f'{name}.name')}\n\n| Grade | Technique | Example |\n|---|---|---|"
    for technique, grade in KINDS[name].techniques.items():
        steps = steps_of(lessons(name)[technique], words)
        sentence = next(step.sentence for step in steps if step.technique == technique)
        title = words(f"{name}.technique.{technique}")
        yield f"| {grade!s} | {title} | {sentence} |"


if __name__ == "__main__":
    lines = [OPENING, *(line for name in KINDS for line in ladder(name))]
    Path(__file__).with_suffix(".md").write_text("\n".join(lines) + "\n", encoding="utf-8")
