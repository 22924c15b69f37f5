"""Problems, the exceptions that carry them, and helpers for wording their messages."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

from pipeline.core.puzzle import Puzzle

NOT_FOUND = "not-found"  # a usage error, though it is reported with the files' problems


@dataclass(frozen=True)
class Problem:
    """One fault: a stable code, the cause and its mend, and the place."""

    code: str
    message: str
    where: str = ""
    severity: Literal["error", "warning"] = "error"
    file: str = ""
    mended: Puzzle | None = field(default=None, compare=False, repr=False)  # with the mend applied
    is_of_a_request: bool = False  # then `where` is a field, shown as a flag or a label

    def __str__(self) -> str:
        label = "warning" if self.severity == "warning" else ""
        parts = (self.file, self.where, label, f"{self.message} [{self.code}]")
        return ": ".join(part for part in parts if part)

    def as_json(self) -> dict[str, str]:
        return {key: getattr(self, key) for key in ("code", "severity", "where", "message")}

    def as_warning(self) -> "Problem":
        return replace(self, severity="warning")

    def on_line(self, line: int) -> "Problem":
        if self.where.startswith("line "):
            return self
        return replace(self, where=f"line {line}, {self.where}".removesuffix(", "))

    def in_file(self, file: object) -> "Problem":
        return self if self.file else replace(self, file=str(file))


class Refusal(Exception):
    """A puzzle, a book or a file has problems, and the job cannot be done."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Misuse(Refusal):
    """The call itself is wrong, whatever the files hold."""


def nothing_to_solve() -> Problem:
    message = "there is nothing to solve: the answer adds nothing to what is printed."
    return Problem("nothing-to-solve", message, severity="warning")


def refusal(code: str, message: str, where: object = "") -> Refusal:
    return Refusal(Problem(code, message, str(where)))


def misuse(code: str, message: str, where: object = "") -> Misuse:
    return Misuse(Problem(code, message, str(where)))


def bad_option(field: str, message: str, code: str = "bad-option") -> Misuse:
    """The refusal of one field of a job's request."""
    return Misuse(Problem(code, message, field, is_of_a_request=True))


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise (Misuse if any(p.code == NOT_FOUND for p in found) else Refusal)(*found)


def unforeseen(error: Exception) -> Problem:
    if isinstance(error, OSError | MemoryError):
        cause = getattr(error, "strerror", None) or "out of memory"
        file = str(getattr(error, "filename", None) or "")
        return Problem("system-error", f"the system refused: {cause}.", file=file)
    message = (
        f"{error!r:.200}. This is a fault in puzzlebook: please report it. "
        "Set PUZZLEBOOK_TRACEBACK=1 for the details."
    )
    return Problem("internal-error", message)


def errors_in(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems if problem.severity == "error")


def warnings_in(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    return tuple(problem for problem in problems if problem.severity == "warning")


@contextmanager
def reading(file: object) -> Iterator[None]:
    """Name `file` in every refusal raised inside."""
    try:
        yield
    except Refusal as error:
        raise type(error)(*(problem.in_file(file) for problem in error.problems)) from None


def quoted(text: object) -> str:
    """A user's text, short enough for a message."""
    whole = str(text)
    return f'"{whole}"' if len(whole) <= 40 else f'"{whole[:37]}..."'


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def listed(things: Iterable[object], most: int = 12) -> str:
    names = [str(thing) for thing in things]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def nearest(word: str, known: Iterable[str]) -> str:
    return get_close_matches(word[:60].lower(), list(known), n=1, cutoff=0)[0]
