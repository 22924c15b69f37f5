"""The worksheets' screen: reading the class list, what can be offered, and making the sheets."""

import csv
from dataclasses import replace
from datetime import date
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

from pipeline.core.book import LOOK_NAMES, Book
from pipeline.core.generator import Order
from pipeline.core.problems import misuse
from pipeline.core.reasoning import GRADES
from pipeline.core.words import LANGUAGES
from pipeline.files.class_list import MOST_PUPILS, Pupil, pupils_in, read_names
from pipeline.files.saving import replace_files
from pipeline.files.tables import table_in
from pipeline.jobs.handouts import PAPERS, Handout, Worksheets, check_names
from pipeline.jobs.lessons import Lesson, fits_a_sheet
from pipeline.jobs.offers import sizes_on_offer
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.studio.asked import Asked
from pipeline.studio.making import MADE, moved_in
from pipeline.studio.start import KEY, SHEETS
from pipeline.studio.state import Studio

LONGEST_LIST = 500_000  # characters


def class_list(studio: Studio, asked: Asked) -> dict[str, Any]:
    """The pupils of a list that was typed, or of an uploaded file.

    `names` is the list with nothing in it but names and groups, to be sent with the order.
    """
    if asked.has("data"):
        with studio.uploaded(asked.text("name"), asked.of_type("data", bytes)) as file:
            pupils = read_names(file)
    else:
        pupils = pupils_in(table_in(asked.text("names", LONGEST_LIST)))
    check_names(pupils, Handout().fonts(Book(Path())))
    rows = [[name, str(group or "")] for name, group in pupils]
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([["Name", "Group"], *rows])
    return {"pupils": rows, "names": text.getvalue()}


def offers(studio: Studio, asked: Asked) -> dict[str, Any]:
    handout, book = _handout(asked), Book(Path())
    fits = partial(fits_a_sheet, handout.sheets(book, handout.fonts(book)), Pupil(""))
    sizes = sizes_on_offer(asked.choice("kind", KINDS), fits)
    return {"sizes": {side: list(map(str, grades)) for side, grades in sizes.items()}}


def make(studio: Studio, asked: Asked) -> dict[str, Any]:
    """With "sample", only the first pupil's sheet is made, and nothing is kept."""
    kind, handout, bench = asked.choice("kind", KINDS), _handout(asked), studio.bench()
    numbers = asked.table("groups")
    groups = {grade: numbers.number(name, 0, MOST_PUPILS) for name, grade in GRADES.items()}
    if not 0 < sum(groups.values()) <= MOST_PUPILS:
        raise misuse("bad-option", f"put from 1 to {MOST_PUPILS:,} pupils in the groups.")
    names = bench / "names.csv" if asked.text("names", LONGEST_LIST).strip() else None
    if names:
        replace_files({names: asked.text("names", LONGEST_LIST).encode()})
    lesson = Lesson(
        folder=bench / MADE,
        kind=kind,
        order=Order(asked.size_for(kind), grade=None),
        groups={grade: pupils for grade, pupils in groups.items() if pupils},
        worksheets=Worksheets(
            per_page=asked.number("per_page", 1, 100),
            example=asked.flag("example"),
            graded=asked.flag("graded"),
            names=names,
        ),
        seed=asked.seed(),
    )
    outputs = bench / MADE / SHEETS, bench / MADE / KEY
    if asked.flag("sample"):
        return studio.start(bench, partial(replace(lesson, most_pupils=1).make, *outputs, handout))

    def keep(made: Made) -> dict[str, Any]:
        folder = studio.folder.new_folder(f"worksheets-{handout.title or date.today()}")
        return {"folder": moved_in(bench / MADE, folder).name}

    started = studio.start(bench, partial(lesson.make, *outputs, handout), keep)
    studio.batches.append(started["task"])
    return started


def running(studio: Studio, asked: Asked) -> dict[str, Any]:
    """The newest batch of sheets that is still being made, if there is one."""
    tasks = [number for number in studio.batches if studio.task(number).state == "running"]
    return {"task": tasks[-1] if tasks else None}


def _handout(asked: Asked) -> Handout:
    return Handout(
        paper=asked.choice("paper", PAPERS),
        title=asked.text("title", 200),
        large_print=asked.flag("large_print"),
        ink_saver=asked.flag("ink_saver"),
        colour=asked.flag("colour"),
        look=asked.optional("look", LOOK_NAMES),
        language=asked.optional("language", LANGUAGES),
    )
