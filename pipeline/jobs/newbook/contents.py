"""How a new book's puzzles are put into sections, and what those sections are called."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from pipeline.core.reasoning import Grade
from pipeline.core.words import Words
from pipeline.jobs.newbook.grade_range import Plan
from pipeline.jobs.newbook.section_puzzles import SectionPuzzles
from pipeline.judges import Report

T = TypeVar("T")

BY_KIND, MIXED = "kind", "mixed"
ORDERS = (BY_KIND, MIXED)


class NewSection(NamedTuple):
    title: str
    folder: str
    per_page: int
    reports: list[Report]  # in the order in which they are printed
    alone: tuple[str, ...] = ()  # the kinds that have a page to each puzzle


def new_sections(plan: Plan, order: str, words: Words) -> list[NewSection]:
    chosen = {
        own: sorted(own.puzzles[:wanted], key=lambda report: report.difficulty or 0)
        for own, wanted in plan.items()
        if wanted
    }
    if order == MIXED:
        return list(_by_grade(chosen, words))
    # Some kinds have titles for their sections. Beside a kind that has none, they are not used.
    all_have_titles = all(own.stage.title for own in chosen)
    return [
        NewSection(
            own.title if all_have_titles else own.plain_title, own.folder, own.per_page, reports
        )
        for own, reports in chosen.items()
    ]


def _by_grade(chosen: dict[SectionPuzzles, list[Report]], words: Words) -> Iterator[NewSection]:
    """A section for each grade. Small puzzles stand in pairs between those that fill a page."""
    for grade in Grade:
        kinds: dict[str, list[Report]] = {}
        large = set()
        for own, reports in chosen.items():
            if graded := [report for report in reports if report.difficulty is grade]:
                kinds.setdefault(own.kind, []).extend(graded)
                if own.per_page == 1:
                    large.add(own.kind)
        if not kinds:
            continue
        alone = [kind for kind in kinds if kind in large]
        small = _in_turns([reports for kind, reports in kinds.items() if kind not in large])
        pairs = [small[start : start + 2] for start in range(0, len(small), 2)]
        pages = _in_turns([*([[report] for report in kinds[kind]] for kind in alone), pairs])
        yield NewSection(
            title=words(f"grade.{grade!s}"),
            folder=f"{int(grade)}-{grade!s}",
            per_page=2 if small else 1,
            reports=[report for page in pages for report in page],
            alone=tuple(alone) if small else (),
        )


def _in_turns(lists: Sequence[list[T]]) -> list[T]:
    """One from each list in turn. A shorter list is spread evenly among the rest."""
    places = [((n + 0.5) / len(own), item) for own in lists for n, item in enumerate(own)]
    return [item for _, item in sorted(places, key=lambda place: place[0])]
