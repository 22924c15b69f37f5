"""The days on which a periodical comes out, and dates in a language's own form."""

from calendar import SATURDAY, monthrange
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count

from pipeline.core.words import Words

PERIODS = ("day", "weekday", "week", "month")


def days_from(first: date, every: str) -> Iterator[date]:
    """Monthly from the 31st is the last day of a shorter month, and then the 31st again."""
    for step in count():
        if every == "month":
            year, month = divmod(first.year * 12 + first.month - 1 + step, 12)
            yield date(year, month + 1, min(first.day, monthrange(year, month + 1)[1]))
            continue
        day = first + timedelta(days=step * (7 if every == "week" else 1))
        if every != "weekday" or day.weekday() < SATURDAY:
            yield day


def in_words(day: date, words: Words, form: str) -> str:
    """`form` is the key of a phrase that has some of weekday, day, month and year."""
    weekday = words("sheet.weekdays").split()[day.weekday() :] or [""]
    month = words("sheet.months").split()[day.month - 1 :] or [""]
    number = words("periodical.first_day") if day.day == 1 else day.day
    return words(form, weekday=weekday[0], day=number, month=month[0], year=day.year)
