"""Requests that start from a saved lesson: its sheets again, or the same class with new puzzles.

`told` has the options of `lesson` or `worksheet`, by name. Any that is None was not given.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from pipeline.core.problems import bad_option, quoted
from pipeline.core.typed import folded, one_line
from pipeline.files.class_list import Pupil, read_names
from pipeline.files.lessons import LESSON, SavedLesson, read_lesson
from pipeline.files.manifest import open_books
from pipeline.jobs.classroom.handout import Handout
from pipeline.jobs.classroom.lesson import Lesson
from pipeline.jobs.classroom.worksheets import SheetContents, Worksheets

Told = Mapping[str, Any]

# When the key is given, these saved settings no longer apply.
REPLACES = {
    "kind": ("size", "theme", "list_", "lower_case", "shape", "symbols"),
    "theme": ("list_", "shape"),
    "list_": ("theme",),
    "shape": ("theme",),
}


def lesson_request(folder: Path, like: Path | None, told: Told) -> Lesson:
    settings, pupils, earlier = _given(told), list[Pupil](), list[Path]()
    if like:
        if not (saved := read_lesson(like)):
            raise bad_option("like", f"there is no {LESSON} there. Give a lesson's folder.")
        given, settings = settings, dict(saved.settings)
        if sorted(given.get("kind", ())) == sorted(settings["kind"]):
            settings["kind"] = given.pop("kind")  # another order drops nothing
        dropped = {own for key in given for own in REPLACES.get(key, ())}
        settings = {key: own for key, own in settings.items() if key not in dropped} | given
        earlier, pupils = (
            [like, *filter(Path.exists, saved.earlier)],
            [own.pupil for own in saved.handed],
        )
        if "groups" in settings:
            pupils = [Pupil(pupil.name) for pupil in pupils if pupil.name]
        elif "names" in settings:
            pupils = _in_their_groups(read_names(settings.pop("names")), pupils)
    return Lesson(
        folder=folder,
        kinds=settings.get("kind", ()),
        handout=Handout(**_fields_of(Handout, settings)),
        contents=_contents({"grade": False, **settings}, pupils),
        earlier=earlier,
        **_fields_of(Lesson, settings),
    )


def worksheets_request(paths: Sequence[Path], told: Told) -> Worksheets:
    saved = read_lesson(paths[0]) if len(paths) == 1 else None
    settings = {**(saved.settings if saved else {}), **_given(told)}
    if saved and "per_page" not in _given(told):
        settings["per_page"] = max(len(own.files) for own in saved.handed) or 1
    handed = saved.handed if saved and "names" not in settings else ()
    if "pupil" in settings:
        _check_pupil(settings["pupil"], saved if handed else None)
    return Worksheets(
        books=open_books(paths),
        handout=Handout(**_fields_of(Handout, settings)),
        contents=_contents(settings),
        handed=handed,
        **_fields_of(Worksheets, settings),
    )


def _in_their_groups(listed: Sequence[Pupil], before: Sequence[Pupil]) -> list[Pupil]:
    """Unless the new list says, a pupil stays in their group, and a newcomer takes a free place."""
    groups, names = {pupil.name: pupil.group for pupil in before}, {pupil.name for pupil in listed}
    free = (pupil.group for pupil in before if pupil.name not in names)
    return [Pupil(name, group or groups.get(name) or next(free, None)) for name, group in listed]


def _check_pupil(name: str, saved: SavedLesson | None) -> None:
    if not saved:
        raise bad_option("pupil", "this is for a lesson's folder alone, with its own class list.")
    if folded(one_line(name)) not in {folded(own.pupil.name) for own in saved.handed} - {""}:
        raise bad_option(
            "pupil", f"{quoted(name)} is not in this lesson. Write the name as on the sheet."
        )


def _contents(settings: Told, pupils: Sequence[Pupil] = ()) -> SheetContents:
    own = _fields_of(SheetContents, settings)
    return SheetContents(**own, graded=settings.get("grade", True), class_=pupils)


def _given(told: Told) -> dict[str, Any]:
    return {key: value for key, value in told.items() if value is not None}


def _fields_of(request: type[Any], settings: Told) -> dict[str, Any]:
    return {own.name: settings[own.name] for own in fields(request) if own.name in settings}
