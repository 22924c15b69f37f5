"""`daily`: print the day's puzzle, with yesterday's answer."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.dates import in_words
from pipeline.core.problems import bad_option
from pipeline.core.words import ENGLISH
from pipeline.files.disk import check_outputs
from pipeline.files.outputs import USUAL_FOLDER
from pipeline.jobs.checks import check_choice
from pipeline.jobs.classroom.handout import (
    Handout,
    printed,
)
from pipeline.jobs.generate.batches import samples
from pipeline.jobs.proof import Checking, Made
from pipeline.kinds import KINDS, USUAL_KIND
from pipeline.layout.entry import Entry

# From Monday to Sunday: how far through a kind's stages the day's puzzle is.
WEEK = (0, 0.2, 0.2, 0.4, 0.4, 0.6, 0.8)


@dataclass(frozen=True, kw_only=True)
class Daily:
    kind: str
    day: date
    handout: Handout
    output: Path | None = None

    def __post_init__(self) -> None:
        check_choice("kind", self.kind, KINDS)
        if self.day == date.min:
            raise bad_option("date", "this day has no yesterday. Give a later one.")

    def run(self, checking: Checking) -> Made:
        kind, day = self.kind, self.day
        stem = "daily" if kind == USUAL_KIND else f"daily-{kind}"
        path = self.output or USUAL_FOLDER / f"{stem}-{day.isoformat()}.pdf"
        fonts = self.handout.fonts(Book(path))
        check_outputs([path], [])
        sheets = self.handout.sheets(Book(path), fonts)
        words = sheets.design.words
        sheets = replace(
            sheets, title=words(f"{kind}.daily", date=in_words(day, words, "sheet.date_format"))
        )
        language = self.handout.language or ENGLISH
        today, yesterday = (
            daily_entry(kind, day - timedelta(days=ago), language) for ago in (0, 1)
        )
        return printed(
            {path: lambda on: on.daily(today, yesterday)}, [self.output], sheets, fonts, 1
        )


def daily_entry(kind: str, day: date, language: str = ENGLISH) -> Entry:
    stages = KINDS[kind].generator.stages
    stage = stages[int(WEEK[day.weekday()] * len(stages))]
    (report,) = samples(kind, stage.side, stage.grade, 1, day.isoformat(), language=language)
    return Entry(day.timetuple().tm_yday, report.verified())
