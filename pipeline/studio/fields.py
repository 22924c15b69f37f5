"""What a request asks for, checked as it is read."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pipeline.core.problems import Misuse, misuse
from pipeline.core.puzzle import Puzzle, Size
from pipeline.files.puzzles import puzzle_from
from pipeline.jobs.checks import size_for

T = TypeVar("T")

LONGEST_LIST = 500_000  # characters, of names or of words


@dataclass(frozen=True)
class RequestFields:
    """A request's query or JSON fields. A null field counts as missing."""

    fields: Mapping[str, Any]

    def has(self, name: str) -> bool:
        return self.fields.get(name) not in (None, "")

    def of_type(self, name: str, wanted: type[T]) -> T:
        value = self.fields.get(name)
        if not isinstance(value, wanted):
            raise bad_field(name)
        return value

    def text(self, name: str, longest: int = 1000) -> str:
        text = self.of_type(name, str) if self.has(name) else ""
        if len(text) > longest or "\0" in text or text != text.encode(errors="replace").decode():
            raise bad_field(name)
        return text

    def choice(self, name: str, among: Collection[str]) -> str:
        if (text := self.text(name)) not in among:
            raise bad_field(name)
        return text

    def optional(self, name: str, among: Collection[str]) -> str | None:
        return self.choice(name, among) if self.has(name) else None

    def number(self, name: str, least: int = 0, most: int = 10**9) -> int:
        digits = str(self.fields.get(name))[:20]
        if not (digits.isascii() and digits.isdigit() and least <= int(digits) <= most):
            raise misuse("bad-request", f"give a whole number from {least} to {most:,}.", name)
        return int(digits)

    def flag(self, name: str) -> bool:
        return self.fields.get(name) is True

    def table(self, name: str) -> "RequestFields":
        return RequestFields(self.of_type(name, dict))

    def tables(self, name: str) -> list["RequestFields"]:
        return [RequestFields({name: item}).table(name) for item in self.of_type(name, list)]

    def size(self) -> Size:
        return Size(self.number("width", 1, 100), self.number("height", 1, 100))

    def optional_size(self) -> Size | None:
        return self.size() if self.has("width") else None

    def size_for(self, kind: str) -> Size:
        return size_for(kind, self.size())

    def seed(self) -> int:
        return self.number("seed", 0, 10**9) if self.has("seed") else secrets.randbelow(1_000_000)

    def puzzle(self) -> Puzzle:
        return puzzle_from(self.of_type("puzzle", dict))


def bad_field(name: str) -> Misuse:
    return misuse("bad-request", "this is missing, or is not what was expected.", name)
