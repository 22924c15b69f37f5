"""A word search on a screen. Each hint is a word's first letter, and then its line."""

from pipeline.core.play import ONE, Help, Play, Spot
from pipeline.core.style import Design
from pipeline.kinds.wordsearch.figure import LOOP, letters_figure
from pipeline.kinds.wordsearch.puzzle import Place, Places, WordSearch


def play(puzzle: WordSearch, answer: Places, design: Design) -> Play:
    words, places = design.words, list(map(Place.read, answer))
    hints = [
        Help(
            look=words("wordsearch.help.first", word=word),
            why=words("wordsearch.help.line", word=word),
            result=words("wordsearch.help.result", word=word),
            shaded=[place.first],
            shaded_later=place.squares[1:2],
            marks={Spot.between(*place): ONE},
        )
        for word, place in zip(puzzle.words, places, strict=True)
    ]
    return Play(
        input="words",
        figure=letters_figure(puzzle, design),
        answer={Spot.between(*place): ONE for place in places},
        thickness=LOOP,
        labels=puzzle.words,
        hints=hints,
    )
