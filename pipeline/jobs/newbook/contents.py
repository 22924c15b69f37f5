"""How a new book's puzzles are put into sections, and what those sections are called."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.core.reasoning import Grade
from pipeline.core.words import Words
from pipeline.jobs.newbook.grade_range import Plan
from pipeline.jobs.newbook.section_puzzles import SectionPuzzles
from pipeline.judges import Report

BY_KIND, MIXED = "kind", "mixed"
ORDERS = (BY_KIND, MIXED)


class NewSection(NamedTuple):
    title: str
    folder: str
    per_page: int
    reports: list[Report]  # in the order in which they are printed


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
    for grade in Grade:
        kinds: dict[str, list[Report]] = {}
        per_page = []
        for own, reports in chosen.items():
            if graded := [report for report in reports if report.difficulty is grade]:
                kinds.setdefault(own.kind, []).extend(graded)
                per_page.append(own.per_page)
        if kinds:
            title, folder = words(f"grade.{grade!s}"), f"{int(grade)}-{grade!s}"
            yield NewSection(title, folder, min(per_page), _in_turns(list(kinds.values())))


def _in_turns(kinds: Sequence[list[Report]]) -> list[Report]:
    """One of each kind in turn. A kind with fewer puzzles is spread evenly among the rest."""
    places = [((n + 0.5) / len(own), report) for own in kinds for n, report in enumerate(own)]
    return [report for _, report in sorted(places, key=lambda place: place[0])]
