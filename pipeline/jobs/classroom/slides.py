"""`solve -o`: print the steps of one puzzle, each on a page of its own."""

from dataclasses import dataclass
from pathlib import Path

from pipeline.core.book import Book
from pipeline.core.problems import Problem, Refusal
from pipeline.core.verified import Verified
from pipeline.core.words import english
from pipeline.files.disk import check_outputs
from pipeline.jobs.classroom.handout import Handout, printed
from pipeline.jobs.proof import Checking, Made
from pipeline.kinds import KINDS
from pipeline.layout.entry import Entry, steps_of
from pipeline.layout.slides import slides


@dataclass(frozen=True, kw_only=True)
class Slides:
    verified: Verified
    handout: Handout
    output: Path

    def run(self, checking: Checking) -> Made:
        source = Book(Path(self.verified.file))
        fonts = self.handout.fonts(source)
        check_outputs([self.output], [source.path])
        if not KINDS[self.verified.puzzle.kind].has_ladder:
            message = (
                "this kind of puzzle is not solved in steps, so it has no slides. "
                'To print its answer, use "puzzlebook answers".'
            )
            raise Refusal(Problem("no-steps", message, file=self.verified.file))
        if not steps_of(self.verified.puzzle, english()):
            raise Refusal(Problem("no-steps", "there is no step to show.", file=self.verified.file))
        plans = {
            self.output: lambda on: slides(
                Entry(1, self.handout.symbols_on(self.verified)), on.paper, on.design
            )
        }
        return printed(plans, [self.output], self.handout.sheets(source, fonts), fonts, 1)
