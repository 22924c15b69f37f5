"""Give a new book each of the grades that were asked for, or say which it lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pipeline.core.problems import Problem, counted, listed
from pipeline.core.reasoning import Grade
from pipeline.jobs.newbook.section_puzzles import SectionPuzzles
from pipeline.kinds import KINDS

Plan = dict[SectionPuzzles, int]  # how many puzzles to take from each


def add_grade(plan: Plan, kind: str, grade: Grade) -> None:
    """If a library kind lacks this grade, swap in a puzzle of it for one of the commonest."""
    library, counts = KINDS[kind].generator.library, _grades_in(plan, kind)
    if not library or grade > library.hardest or counts[grade] or counts.total() == len(counts):
        return
    ((commonest, _),) = counts.most_common(1)
    sections = [section for section in plan if section.kind == kind]
    # Large grids are the likelier to be hard. A section that the book has already is preferred.
    by_size = sections[::-1] if grade >= Grade.MEDIUM else sections
    for section in sorted(by_size, key=lambda section: not plan[section]):
        if fresh := section.one_of(grade):
            giver, place = next(
                (own, place)
                for own in (section, *sorted(sections, key=lambda own: -plan[own]))
                for place, report in enumerate(own.puzzles[: plan[own]])
                if report.difficulty is commonest
            )
            del giver.puzzles[place]
            plan[giver] -= 1
            section.puzzles.insert(0, fresh)
            plan[section] += 1
            return


def missing_grades(plan: Plan, kind: str, grades: Sequence[Grade]) -> Iterator[Problem]:
    library, counts = KINDS[kind].generator.library, _grades_in(plan, kind)
    possible = [grade for grade in grades if not library or grade <= library.hardest]
    lacking = [grade for grade in grades if not counts[grade]]
    if not lacking:
        return
    if not set(lacking) & set(possible):
        cause = f"a new one is {max(possible)!s} at most."
    elif counts.total() < len(possible):
        cause = f"it has only {counted(counts.total(), 'puzzle')} of that kind. Ask for more."
    else:
        cause = f"none was found that fits. Try a larger trim{' or another theme' * bool(library)}."
    names = listed(str(grade) for grade in lacking).replace(" and ", " or ")
    yield Problem("missing-grade", f"the book has no {names} {kind}: {cause}", severity="warning")


def _grades_in(plan: Plan, kind: str) -> Counter[Grade | None]:
    chosen = (section.puzzles[:number] for section, number in plan.items() if section.kind == kind)
    return Counter(report.difficulty for own in chosen for report in own)
