"""A periodical's screen: its settings and issues, a preview of the next, and making it."""

from datetime import date
from pathlib import Path
from typing import Any

from pipeline.core.problems import Problem, bad_option
from pipeline.files.periodicals import SETTINGS, issues_in, read_settings
from pipeline.jobs.periodical.request import Periodical
from pipeline.jobs.periodical.settings import FORMATS, Settings
from pipeline.jobs.proof import Made
from pipeline.kinds import KINDS
from pipeline.studio.fields import RequestFields
from pipeline.studio.folder import Conflict, check_unchanged, version_of
from pipeline.studio.making import MADE, grades_in, moved_in
from pipeline.studio.state import Studio

TEXTS = ("title", "every", "trim", "format", "theme", "look", "language")


def opened(studio: Studio, request: RequestFields) -> dict[str, Any]:
    path = studio.folder.file(request.text("path"), ".toml")
    settings, issues = Settings.of(read_settings(path.parent)), issues_in(path.parent)
    pictures = ((own, path.with_name(f"{own.day}.{settings.format}")) for own in issues)
    return {
        "settings": settings.as_table(),
        "version": version_of(path),
        "issues": [
            {"number": issue.number, "day": issue.day, "file": studio.folder.name(file)}
            for issue, file in pictures
            if file.is_file()
        ],
    }


def issue_file(studio: Studio, request: RequestFields) -> Path:
    ending = next((own for own in FORMATS if request.text("file").endswith(own)), FORMATS[0])
    return studio.folder.file(request.text("file"), f".{ending}")


def make(studio: Studio, request: RequestFields) -> dict[str, Any]:
    """Start making the next issue. With "sample", it is a PDF to look at, and nothing is kept."""
    scratch, path = studio.new_scratch(), None
    if request.has("path"):
        path = studio.folder.file(request.text("path"), ".toml")
        check_unchanged(path, request.text("version"))
    job = Periodical(
        folder=path.parent if path else scratch / "new",
        into=scratch / MADE,
        changes=_changes(request),
        is_a_preview=request.flag("sample"),
    )
    if job.is_a_preview:
        studio.keep_the_latest("periodical", scratch)
        return studio.start(scratch, job.run)
    before = issues_in(job.folder)

    def keep(made: Made) -> dict[str, Any]:
        if path:
            check_unchanged(path, request.text("version"))
        if issues_in(job.folder) != before:
            message = "another tab or program has just made an issue, so this one was not kept."
            raise Conflict(Problem("changed-elsewhere", message))
        folder = (
            job.folder if path else studio.folder.new_folder(request.text("title") or "periodical")
        )
        return {"path": studio.folder.name(moved_in(scratch / MADE, folder) / SETTINGS)}

    return studio.start(scratch, job.run, keep)


def _changes(request: RequestFields) -> dict[str, Any]:
    numbers = request.table("puzzles")
    try:
        first = date.fromisoformat(request.text("from"))
    except ValueError:
        raise bad_option("from", "give the date of the first issue.") from None
    return {
        **{name: request.text(name) for name in TEXTS},
        **{name: request.flag(name) for name in ("large_print", "colour")},
        "puzzles": {kind: numbers.number(kind) for kind in numbers.fields if kind in KINDS},
        "difficulty": list(map(str, grades_in(request))),
        "from": first,
        "seed": request.seed() if not request.has("path") else None,
    }
