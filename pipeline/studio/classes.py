"""A class that comes back: its saved list, its sheets again, and its next lesson."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Any

from pipeline.core.problems import bad_option, refusal
from pipeline.files.class_list import read_names
from pipeline.files.disk import file_stem
from pipeline.files.lessons import read_lesson
from pipeline.files.puzzles import read_puzzle
from pipeline.files.saving import replace_files
from pipeline.jobs.classroom.again import lesson_request, worksheets_request
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.studio.fields import RequestFields
from pipeline.studio.making import MADE, moved_in
from pipeline.studio.start import KEY, SHEETS
from pipeline.studio.state import Studio
from pipeline.studio.worksheets import class_list, described

CLASSES = "classes"  # a folder in the studio's


def listed(studio: Studio, request: RequestFields) -> dict[str, Any]:
    folder = studio.folder.root / CLASSES
    return {"classes": [own.stem for own in studio.folder.files(".csv") if own.parent == folder]}


def opened(studio: Studio, request: RequestFields) -> dict[str, Any]:
    return described(
        read_names(studio.folder.file(f"{CLASSES}/{request.text('name')}.csv", ".csv"))
    )


def save(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Only names and groups are saved. A class of that name is replaced only with "replace"."""
    if not request.text("name").strip():
        raise bad_option("name", "give the class a name.")
    path = studio.folder.path(f"{CLASSES}/{file_stem(request.text('name'))}.csv")
    names = class_list(studio, request)["names"].encode("utf-8-sig")  # as a spreadsheet needs
    with studio.writing:
        if path.exists() and not request.flag("replace"):
            raise refusal("would-overwrite", "there is a class with this name already.")
        replace_files({path: names})
    return {"name": path.stem}


def pupils(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """A lesson's pupils, each with those of their puzzles that can be shown step by step."""
    folder = _lesson_folder(studio, request)
    lesson = read_lesson(folder)

    def with_steps(names: Sequence[str]) -> list[str]:
        files = (studio.folder.file(studio.folder.name(folder / own), ".json") for own in names)
        return [studio.folder.name(own) for own in files if KINDS[read_puzzle(own).kind].has_ladder]

    return {
        "language": lesson and lesson.settings.get("language"),
        "pupils": [
            {"name": pupil.name, "group": str(pupil.group), "steps": with_steps(files)}
            for pupil, files in (lesson.handed if lesson else ())
        ],
    }


def sheet_again(studio: Studio, request: RequestFields) -> dict[str, Any]:
    scratch, name = studio.new_scratch(), request.text("pupil")
    told = {"pupil": name, "output": scratch / f"{file_stem(name.lower())}.pdf"}
    return studio.start(scratch, worksheets_request([_lesson_folder(studio, request)], told).run)


def next_lesson(studio: Studio, request: RequestFields) -> dict[str, Any]:
    scratch, like = studio.new_scratch(), _lesson_folder(studio, request)
    told = {"output": scratch / MADE / SHEETS, "key": scratch / MADE / KEY, "seed": request.seed()}
    lesson = lesson_request(
        scratch / MADE, like, told | {"saved_as": like.with_name(f"{like.name}-next")}
    )

    def keep(made: Made) -> dict[str, Any]:
        name = f"worksheets {lesson.handout.title} {date.today()}"
        return {
            "folder": moved_in(scratch / MADE, studio.folder.new_folder(name, like.parent)).name
        }

    return studio.start(scratch, lesson.run, keep)


def _lesson_folder(studio: Studio, request: RequestFields) -> Path:
    return studio.folder.file(request.text("lesson"), ".toml").parent
