"""The worksheets' screen: reading the class list, what can be offered, and making the sheets."""

import csv
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from io import StringIO
from pathlib import Path
from typing import Any

from pipeline.core.book import Book
from pipeline.core.reasoning import GRADES
from pipeline.files.class_list import Pupil, pupils_in, read_names
from pipeline.files.saving import replace_files
from pipeline.files.tables import table_in
from pipeline.jobs.classroom.handout import Handout, check_names
from pipeline.jobs.classroom.lesson import Lesson, fits_a_sheet
from pipeline.jobs.classroom.worksheets import SheetContents
from pipeline.jobs.generate.offers import sizes_on_offer
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.studio.fields import LONGEST_LIST, RequestFields
from pipeline.studio.making import MADE, moved_in
from pipeline.studio.start import KEY, SHEETS
from pipeline.studio.state import Studio
from pipeline.studio.word_lists import lists_in


def class_list(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """The pupils of a list that was typed, or of an uploaded file."""
    if request.has("data"):
        with studio.uploaded(request.text("name"), request.of_type("data", bytes)) as file:
            pupils = read_names(file)
    else:
        pupils = pupils_in(table_in(request.text("names", LONGEST_LIST)))
    return described(pupils)


def described(pupils: Sequence[Pupil]) -> dict[str, Any]:
    """`names` is the list with nothing in it but names and groups, to be sent with the order."""
    check_names(pupils, Handout().fonts(Book(Path())))
    rows = [[name, str(group or "")] for name, group in pupils]
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([["Name", "Group"], *rows])
    return {"pupils": rows, "names": text.getvalue()}


def offers(studio: Studio, request: RequestFields) -> dict[str, Any]:
    handout, book = _handout(request), Book(Path())
    fits = partial(fits_a_sheet, handout.sheets(book, handout.fonts(book)), Pupil(""))
    sizes = sizes_on_offer(request.choice("kind", KINDS), fits)
    return {"sizes": {side: list(map(str, grades)) for side, grades in sizes.items()}}


def make(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start making worksheets. With "sample", make only the first sheet and keep nothing."""
    scratch, numbers = studio.new_scratch(), request.table("groups")
    groups = {grade: numbers.number(name) for name, grade in GRADES.items()}
    names = scratch / "names.csv" if request.text("names", LONGEST_LIST).strip() else None
    if names:
        replace_files({names: request.text("names", LONGEST_LIST).encode()})
    lesson = Lesson(
        folder=scratch / MADE,
        kinds=[request.text("kind"), *filter(None, [request.text("second_kind")])],
        same=request.flag("same"),
        size=request.optional_size(),
        theme=request.text("theme") or None,
        list_=lists_in(request),
        lower_case=request.flag("lower_case"),
        handout=_handout(request),
        output=scratch / MADE / SHEETS,
        key=scratch / MADE / KEY,
        groups={grade: pupils for grade, pupils in groups.items() if pupils},
        contents=SheetContents(
            per_page=request.number("per_page"),
            example=request.flag("example"),
            graded=request.flag("graded"),
            names=names,
        ),
        seed=request.seed(),
    )
    if request.flag("sample"):
        return studio.start(scratch, replace(lesson, most_pupils=1).run)

    def keep(made: Made) -> dict[str, Any]:
        folder = studio.folder.new_folder(f"worksheets-{lesson.handout.title or date.today()}")
        return {"folder": moved_in(scratch / MADE, folder).name}

    started = studio.start(scratch, lesson.run, keep)
    studio.batches.append(started["task"])
    return started


def running(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """The newest batch of sheets that is still being made, if there is one."""
    tasks = [number for number in studio.batches if studio.task(number).state == "running"]
    return {"task": tasks[-1] if tasks else None}


def _handout(request: RequestFields) -> Handout:
    return Handout(
        paper=request.text("paper"),
        title=request.text("title"),
        large_print=request.flag("large_print"),
        ink_saver=request.flag("ink_saver"),
        colour=request.flag("colour"),
        labels=request.flag("labels"),
        symbols="shapes" if request.flag("shapes") else None,
        look=request.text("look") or None,
        language=request.text("language") or None,
    )
