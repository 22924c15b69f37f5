"""Make a word search: choose its words and its size, lay them out, and fill the rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, sqrt
from random import Random

from pipeline.core.deadline import Deadline
from pipeline.core.generator import Generator, Order, Sizes, Stage, WordList
from pipeline.core.problems import Problem, Refusal, bad_option, quoted, refusal, refuse_any
from pipeline.core.puzzle import Size
from pipeline.core.reasoning import Grade
from pipeline.core.typed import folded
from pipeline.kinds.wordsearch.filling import fill
from pipeline.kinds.wordsearch.letters import by_custom, capital
from pipeline.kinds.wordsearch.notation import faults_of_words
from pipeline.kinds.wordsearch.packing import packed
from pipeline.kinds.wordsearch.placing import Layout, NoPlace, spread
from pipeline.kinds.wordsearch.puzzle import WordSearch
from pipeline.kinds.wordsearch.reasoner import reason
from pipeline.kinds.wordsearch.subjects import StockLists, lists_in

SIDES = range(6, 31)
TRIES = 40  # at each size
PACKING_TRIES = 600  # in all
FULLNESS, EXPERT_FULLNESS = 0.56, 0.4  # the words' letters, as a part of the squares
MOST_WORDS, MOST_FOR_CHILDREN = 24, 10  # from a stock list
MOST_ROUND_A_MESSAGE = 18  # more are slow to pack
MOST_SHARED = 0.05  # of the letters, in a grid that is packed round a message
MOST_EMPTY = 4  # squares of such a grid
LONGEST_MESSAGE = 200


def candidates(order: Order, random: Random) -> Iterator[WordSearch]:
    """Puzzles of the order's grade. If the user's own words make none, it says why."""
    assert order.grade
    if order.word_list:
        refuse_any(_faults(order.word_list, order))
    message, blamed = _message_of(order), Counter[str]()
    for own, size in _attempts(order, message, random):
        words = {by_custom(word, order.language): word for word in own.words}
        try:
            if message:
                spare = max(len(message), size.width * size.height - sum(map(len, words)))
                layout = packed(list(words), spare, size, order.grade, random)
            else:
                layout = spread(list(words), size, order.grade, random)
            fill(layout, order.grade, order.language, message, random)
        except NoPlace as error:
            blamed[words[error.args[0]]] += 1
            continue
        puzzle = _puzzle_of(layout, own, order)
        if reason(puzzle, Deadline()).grade is order.grade:
            yield puzzle
    if order.word_list or message:
        raise _not_made(order, blamed)


def _attempts(order: Order, message: str, random: Random) -> Iterator[tuple[WordList, Size]]:
    """Words and a size to try, the best first."""
    if not order.word_list:
        for _ in range(PACKING_TRIES if message else TRIES):
            own = _from_stock(order, message, random)
            sizes = _sizes(own, order, message) if message else [order.size]
            yield from ((own, size) for size in sizes[:1] if own.words)
        return
    sizes = _sizes(order.word_list, order, message)
    if message:  # all sizes in turn, since some can never be packed
        yield from (
            (order.word_list, size) for size in sizes * (PACKING_TRIES // max(1, len(sizes)))
        )
    else:
        yield from ((order.word_list, size) for size in sizes[:4] for _ in range(TRIES))


def _sizes(own: WordList, order: Order, message: str) -> list[Size]:
    """The sizes at which these words, and the message, might make a puzzle."""
    lengths = [len(by_custom(word, order.language)) for word in own.words]
    total, longest = sum(lengths), max(lengths, default=0)
    if message:
        every = [Size(*sides) for sides in product(SIDES, SIDES) if 0 <= sides[0] - sides[1] <= 5]
        sizes = [
            size for size in (every if order.any_size else [order.size]) if max(size) >= longest
        ]
        shared = {size: total + len(message) - size.width * size.height for size in sizes}
        fitting = [size for size in sizes if 0 <= shared[size] <= 1 + total * MOST_SHARED]
        # If no size is right, a square or two at the corners may stay empty.
        roomy = [size for size in sizes if -MOST_EMPTY <= shared[size] < 0]
        return sorted(fitting, key=shared.__getitem__) or (roomy if order.word_list else [])
    if not order.any_size:
        return [order.size]
    side = max(longest, ceil(sqrt(total / _fullness(order))) + 1, SIDES[0])
    return [Size(own, own) for own in range(min(side, SIDES[-1]), SIDES[-1] + 1)]


def _fullness(order: Order) -> float:
    return EXPERT_FULLNESS if order.grade is Grade.EXPERT else FULLNESS


def _from_stock(order: Order, message: str, random: Random) -> WordList:
    """As many words of the order's list as suit its size, none of them a part of another."""
    stock = lists_in(order.language)[order.subject].words
    room = round(order.area * _fullness(order))
    most = MOST_FOR_CHILDREN if order.for_children else MOST_WORDS
    if message and not order.any_size:
        room, most = order.area - len(message) + 2, len(stock)
    elif message:
        most = min(most, MOST_ROUND_A_MESSAGE)
    shortest = 4 if order.grade is Grade.EXPERT else 3
    chosen: dict[str, str] = {}
    for word in random.sample(stock, len(stock)):
        own = by_custom(word, order.language)
        ways = (own, own[::-1])
        clashes = any(way in other or other in way for other in chosen for way in ways)
        fits = shortest <= len(own) <= min(room, max(order.size)) and len(chosen) < most
        if fits and not clashes:
            chosen[own], room = word, room - len(own)
    return WordList(order.subject, tuple(sorted(chosen.values(), key=folded)))


def _faults(own: WordList, order: Order) -> Iterator[Problem]:
    where, side = own.title and quoted(own.title), SIDES[-1] if order.any_size else max(order.size)
    hidden = [by_custom(word, order.language) for word in own.words]
    yield from faults_of_words(own.words, hidden, where)
    for place, (word, letters) in enumerate(zip(own.words, hidden, strict=True)):
        if len(letters) > side:
            mend = "Shorten it" if side == SIDES[-1] else "Give a larger size"
            message = (
                f"{quoted(word)} has {len(letters)} letters, and the grid has room for {side}."
            )
            yield Problem("word-does-not-fit", f"{message} {mend}, or take it out.", where)
        elif letters != letters[::-1] and letters[::-1] in hidden[:place]:
            other = own.words[hidden.index(letters[::-1])]
            message = f"{quoted(word)} is {quoted(other)} backwards, so each would be there twice."
            yield Problem("repeated-word", f"{message} Keep one.", where)


def _message_of(order: Order) -> str:
    letters = by_custom(order.message, order.language)
    if order.message and not 0 < len(letters) <= LONGEST_MESSAGE:
        raise bad_option("message", f"give from 1 to {LONGEST_MESSAGE} letters.")
    if letters and order.grade is Grade.EXPERT:
        raise bad_option("message", "this leaves no room for an expert's false starts. Try hard.")
    return letters


def _puzzle_of(layout: Layout, own: WordList, order: Order) -> WordSearch:
    size, is_small = layout.size, order.lower_case or order.for_children
    rows = ([layout.letters[square] for square in size.line(row)] for row in range(size.height))
    hidden = (by_custom(word, order.language) for word in own.words)
    return WordSearch(
        title=own.title,
        language=order.language,
        grid=tuple("".join(row if is_small else map(capital, row)) for row in rows),
        words=own.words,
        message=order.message,
        solution=tuple(str(layout.places[word].for_word(word)) for word in hidden),
    )


def _not_made(order: Order, blamed: Counter[str]) -> Refusal:
    where = quoted(order.word_list.title) if order.word_list and order.word_list.title else ""
    if order.message:
        mend = "Try a longer message, or another word" if order.any_size else "Leave out the size"
        message = f"no grid was found that the words and the message fill exactly. {mend}."
        return refusal("cannot-generate", message, where)
    if order.grade is Grade.EXPERT:
        message = "no expert grid was found, which needs long words for false starts. Try hard."
        return refusal("cannot-generate", message, where)
    if not blamed:
        message = f"these words make no {order.grade!s} puzzle. Try more words or another grade."
        return refusal("cannot-generate", message, where)
    grid = "any grid" if order.any_size else f"a grid of {order.size}"
    mend = "Give fewer words" if order.any_size else "Give a larger size, or fewer words"
    message = f"{quoted(blamed.most_common(1)[0][0])} found no place of its own in {grid}. {mend}."
    return refusal("word-does-not-fit", message, where)


def _stages(sides: Sequence[int], small_sides: Sequence[int]) -> list[Stage]:
    every = zip(Grade, sides, small_sides, strict=True)
    return [Stage(side=side, grade=grade, small_side=small) for grade, side, small in every]


GENERATOR: Generator[WordSearch] = Generator(
    sizes=Sizes(usual=15, sides=SIDES, any_shape=True),
    stages=_stages((13, 14, 15, 15, 16), (9, 10, 11, 12, 12)),
    candidates=candidates,
    subjects=StockLists(),
    options=("theme", "language", "list_", "message", "lower_case"),
)
