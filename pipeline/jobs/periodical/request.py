"""`periodical`: add the next issues, and draw again any that are out of date."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import randrange
from typing import Any

from pipeline.core.problems import Refusal
from pipeline.files.disk import check_empty
from pipeline.files.periodicals import SETTINGS, read_settings
from pipeline.jobs.checks import check_number
from pipeline.jobs.periodical.issues import Issues
from pipeline.jobs.periodical.settings import Settings
from pipeline.jobs.proof import Checking, Made

MOST_ISSUES = 1000  # in one run


@dataclass(frozen=True, kw_only=True)
class Periodical:
    folder: Path  # new or empty, or a periodical's
    count: int = 1
    changes: Mapping[str, Any] = field(default_factory=dict)  # to `Settings`; None changes nothing
    avoid: Sequence[Path] = ()
    into: Path | None = None  # where to write, if not in the folder itself
    is_a_preview: bool = False  # the new issues are PDFs, and no earlier one is drawn again

    def __post_init__(self) -> None:
        check_number("count", self.count, MOST_ISSUES, least=0)

    def run(self, checking: Checking) -> Made:
        settings = self._settings()
        issues = Issues(self.folder, self.into or self.folder, settings, checking)
        issues.check_room()
        if not self.is_a_preview:
            issues.bring_up_to_date()
        issues.add(self.count)
        return Made(issues.written, issues.warnings)

    def _settings(self) -> Settings:
        if not (saved := read_settings(self.folder)):
            check_empty(self.folder)
        given = {key.rstrip("_"): own for key, own in self.changes.items() if own is not None}
        if self.avoid:
            paths = (Path(os.path.relpath(own, self.folder)).as_posix() for own in self.avoid)
            given["avoid"] = list(dict.fromkeys([*saved.get("avoid", ()), *paths]))
        if self.is_a_preview:
            given["format"] = "pdf"
        try:
            return Settings.of({"seed": randrange(10**6), **saved, **given})
        except Refusal as error:
            if error.problems[0].where not in saved.keys() - given.keys():
                raise
            in_the_file = replace(error.problems[0], is_of_a_request=False)
            raise Refusal(in_the_file.in_file(self.folder / SETTINGS)) from None
