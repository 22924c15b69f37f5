"""A book of several kinds in each look and language, read back from its contents to its answers."""

import json
import re
from itertools import pairwise
from typing import NamedTuple

import pytest

import pipeline
from pipeline.files.puzzles import puzzle_bytes
from pipeline.kinds import KINDS
from pipeline.layout.teaching import lessons
from tests.pages import pages_of, squeezed
from tests.phrases import Phrases
from tests.printed import Printed
from tests.readback import (
    answer_heading,
    assert_has_the_legend,
    assert_has_true_labels,
    assert_is_the_answer,
    assert_is_the_puzzle,
    grid_under,
    marks_of,
    only_place_of,
    places_of,
    puzzle_heading,
    size_of,
)
from tests.support import run, write
from tests.varied import lopsided, own_words, saved, uncaptioned
from tests.witnesses import witness

# Each look in one language, with half of the kinds. English has the tests of every other file.
EDITIONS = [("plain", "fr", 0), ("classic", "de", 1), ("zen", "ja", 1), ("playful", "es", 0)]
GRADES = ["gentle", "easy", "medium", "hard", "expert"]
SECTIONS = {"Alpha": 1, "Omega": 2}  # and how many puzzles each has to a page
INCH = 72

MANIFEST = """
title = "Tittle"
author = "Quill"
look = "{look}"
language = "{language}"
hints = true
labels = true
introduction = "Tittle"
answers_per_page = 3
trim = "7x10"
"""


class Puzzle(NamedTuple):
    number: int
    data: dict
    section: str
    grade: str
    steps: list


class Book(NamedTuple):
    pages: list
    cover: object
    say: Phrases
    puzzles: list
    language: str

    def by_kind(self):
        kinds = {puzzle.data["kind"] for puzzle in self.puzzles}
        return {kind: [p for p in self.puzzles if p.data["kind"] == kind] for kind in sorted(kinds)}

    def parts(self):
        """The pages of each line of the contents, by its title, as far as the next line's."""
        say = self.say
        contents, _ = places_of(say("book.contents"), self.pages[2:])[0]
        titles = [*map(self.rules_title, self.by_kind()), *SECTIONS]
        titles += [say("book.hints"), say("book.answers")]
        starts = {}
        for title in titles:
            _, lines = only_place_of(title, [contents])
            (folio,) = (text for text in line_of(lines[0], contents) if text.text.isdigit())
            starts[int(folio.text)] = title
        spans = pairwise([*sorted(starts), len(self.pages) + 1])
        return {starts[first]: self.pages[first - 1 : after - 1] for first, after in spans}

    def rules_title(self, kind):
        return self.say("book.how_to_play", kind=self.say(f"{kind}.name"))

    def place_of(self, puzzle):
        """The page of a puzzle, and its heading with its grade."""
        return only_place_of(self.heading_of(puzzle), self.parts()[puzzle.section])

    def heading_of(self, puzzle):
        return puzzle_heading(puzzle.number, puzzle.data, self.say, is_mixed=True)

    def back_to(self, puzzle):
        return self.say("book.page", page=self.place_of(puzzle)[0].number)

    def hints_of(self, puzzle):
        """The place of each hint's heading."""
        pages = self.parts()[self.say("book.hints")]
        heads = (f"{puzzle.number}{letter} {self.back_to(puzzle)}" for letter in ("", *"abc"))
        return [place for head in heads for place in places_of(head, pages)]


def line_of(text, page):
    """The texts that stand on its baseline, itself among them."""
    return [other for other in page.texts if abs(other.box.bottom - text.box.bottom) < 1]


def of_the_top_grades():
    """A small Takara for each of three. They are lessons, whose technique sets their grade."""
    names = {grade: name for name, grade in reversed(KINDS["takara"].techniques.items())}
    files = [puzzle_bytes(lessons("takara")[name]) for name in names.values()]
    return [uncaptioned(json.loads(file)) for file in files[:3]]


@pytest.fixture(scope="module", params=EDITIONS, ids=lambda edition: edition[0])
def book(request, tmp_path_factory):
    (look, language, half), folder = request.param, tmp_path_factory.mktemp("book")
    text, puzzles = MANIFEST.format(look=look, language=language), []
    takara, *others = lopsided()
    first, *rest = others[half::2]
    contents = [takara, first], rest + of_the_top_grades()
    for (title, per_page), own in zip(SECTIONS.items(), contents, strict=True):
        text += f'[[section]]\ntitle = "{title}"\npuzzles = "{title}"\nper_page = {per_page}\n'
        saved(own, folder / title)
        for place, data in enumerate(own, 1):
            file = folder / title / f"{place}.json"
            report, steps = pipeline.solve(file, language=language)
            puzzles.append(Puzzle(len(puzzles) + 1, data, title, str(report.difficulty), steps))
    write(folder / "book.toml", text)
    run("build --printer kdp --jobs 1 -o", folder / "book.pdf", folder)
    pages, (cover,) = (pages_of(folder / name) for name in ("book.pdf", "book-cover.pdf"))
    return Book(pages, cover, Phrases(language, look), puzzles, language)


def test_no_word_is_in_another_language(book):
    examples = [own for own in lessons("wordsearch").values() if own.language == book.language]
    puzzles = [puzzle.data for puzzle in book.puzzles] + [
        json.loads(puzzle_bytes(own)) for own in examples
    ]
    own = " ".join(["Tittle Quill", *SECTIONS, own_words(puzzles)])
    assert book.say.foreign_words([*book.pages, book.cover], own) == set()


def test_the_contents_lead_to_each_part_and_each_page_has_its_own_number_and_head(book):
    parts = book.parts()
    for title, pages in parts.items():
        assert title in [text.text for text in pages[0].texts] or pages[0].find(title), title
        for page in (page for page in pages if page.texts):
            foot = [text.text for text in line_of(page.texts[-1], page)]
            assert [text for text in foot if text.isdigit()] == [str(page.number)]
            assert {text for text in foot if text in parts} <= {title}


def test_each_puzzle_is_in_its_section_with_true_labels(book):
    parts = book.parts()
    for puzzle in book.puzzles:
        grid = grid_under(book.heading_of(puzzle), parts[puzzle.section], puzzle.data)
        assert_is_the_puzzle(grid, puzzle.data)
        assert_has_true_labels(grid, book.say)


def test_each_answer_is_under_its_number_on_the_page_that_its_puzzle_names(book):
    say, parts = book.say, book.parts()
    answers = parts[say("book.answers")]
    for puzzle in book.puzzles:
        heading = f"{answer_heading(puzzle.number, puzzle.data, say)} {book.back_to(puzzle)}"
        grid = grid_under(heading, answers, puzzle.data)
        assert_is_the_answer(grid, puzzle.data)

        hinted = book.hints_of(puzzle)
        folios = say("book.hint_page", page=hinted[0][0].number) if hinted else ""
        folios += say("book.answer_page", page=grid.page.number)
        page, (number, *_) = book.place_of(puzzle)
        top, bottom = number.box.top - 10, page.frame_under(number).box.bottom + 2 * INCH
        is_near = (top < lines[0].box.top < bottom for lines in page.find(folios))
        assert any(is_near), f"{folios} is not by the puzzle on {page}"
    assert 1 < len(answers[0].frames) <= 3
    assert sum(len(page.frames) for page in answers) == len(book.puzzles)


def test_a_grade_has_as_many_black_marks_as_its_place_among_the_five(book):
    for puzzle in book.puzzles:
        page, (*_, name) = book.place_of(puzzle)
        room = name.box._replace(left=name.box.right, right=name.box.right + 9 * name.size)
        if book.say.has_chests:  # the stars are at the far end of the band
            room = room._replace(right=page.width)
        marks = [line for line in page.outlines if room.holds(*line.box.middle)]
        marks = [mark for mark in marks if mark.box.width < 2 * name.size]
        middles = sorted({round(mark.box.middle[0]) for mark in marks})[:5]
        picture = page.picture(room, 4)
        spots = [((x - room.left) * 4, picture.height // 2) for x in middles]
        grade = GRADES.index(puzzle.grade)
        assert [picture.getpixel(s) < 128 for s in spots] == [n <= grade for n in range(5)]
    assert len({puzzle.grade for puzzle in book.puzzles}) >= 4


def test_a_section_opens_with_its_own_numbers_and_grades(book):
    say, parts = book.say, book.parts()
    for title in SECTIONS:
        own = [puzzle for puzzle in book.puzzles if puzzle.section == title]
        numbers = say("place.link", first=own[0].number, last=own[-1].number)
        span = say("book.span", count=len(own), numbers=numbers)
        summary = span + say("book.separator") + say.grade_range([p.grade for p in own])
        contents, opening = (page for page, _ in places_of(f"{title} {summary}", book.pages))
        assert contents.number < opening.number == parts[title][0].number
        pages = parts[title][: book.place_of(own[0])[0].number - opening.number]
        invitations = [say(key) for key in ("book.tick", "look.circles", "look.stones")]
        for page, lines in (place for text in invitations for place in places_of(text, pages)):
            ticks = page.texts[page.texts.index(lines[-1]) + 1 :]
            ticks = [text.text for text in ticks if text not in line_of(page.texts[-1], page)]
            assert sorted(map(int, ticks)) == [puzzle.number for puzzle in own]


def test_each_kind_has_its_rules_and_its_legend_before_its_first_puzzle(book):
    parts = book.parts()
    for kind, own in book.by_kind().items():
        pages = parts[book.rules_title(kind)]
        assert pages[-1].number < book.place_of(own[0])[0].number
        assert squeezed(book.say(f"{kind}.rules")) in pages[0].text
        assert_has_the_legend(pages, [puzzle.data for puzzle in own], book.say)


def test_each_hint_has_its_own_puzzle_and_only_marks_that_its_solve_makes(book):
    pages = book.parts()[book.say("book.hints")]
    frames = [(page, frame) for page in pages for frame in page.frames]
    for puzzle in book.puzzles:
        places, kind = book.hints_of(puzzle), puzzle.data["kind"]
        assert len(places) <= {"gentle": 0, "easy": 1, "medium": 1}.get(puzzle.grade, 3)
        for page, _ in places:
            grid = Printed(*frames.pop(0), *size_of(puzzle.data))
            assert grid.page is page
            if kind != "nonogram":  # its card has a map and one line
                assert witness(kind).read_marks(grid) <= marks_of(kind, puzzle.steps)
                assert_has_true_labels(grid, book.say)
    assert frames == []


def test_the_cover_has_the_true_number_and_grades(book):
    say = book.say

    def with_grades(text, puzzles):
        return text + say("book.separator") + say.grade_range([p.grade for p in puzzles])

    assert book.cover.find(with_grades(say("cover.puzzles", count=len(book.puzzles)), book.puzzles))
    back, grades = (
        squeezed(book.cover.text),
        sorted((p.grade for p in book.puzzles), key=GRADES.index),
    )
    table = "cover.back.children" if say.has_chests else "cover.back.adults"
    first, last = (say(f"grade.{grade}").lower() for grade in (grades[0], grades[-1]))
    assert squeezed(say(f"{table}.grades", first=first, last=last)) in back
    assert squeezed(say(f"{table}.hints")) in back
    assert not re.search(say("cover.large_print"), book.cover.text)
