"""A changed manifest means what the same changes to plain lists and tables would."""

import tomllib

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.files.manifest_edits import Change, changed
from tests.breadth import fewer

TEXTS = [
    '# Note\ntitle = "A"\n[[section]]\npuzzles = ["a"]\n[[section]]\npuzzles = "b"',
    '# Note\ntitle = "A"\nsection = [{puzzles = "a"}, {puzzles = "b"}]\ncover.blurb = "x"\n',
    '# Note\ntitle = "A"\n[[section]]\npuzzles = "a"\n[cover]\n[[section]]\npuzzles = "b"\n',
]
WORDS = st.sampled_from(["x", 'a "b" \\ c', "two\nlines", '\n"""', "宝'", "tab\there\x7f"])


@given(st.sampled_from(TEXTS), st.data())
@settings(max_examples=fewer(120))
def test_any_changes(text, data):
    wanted = tomllib.loads(text)
    for _ in range(5):
        table, words = data.draw(st.sampled_from(["section", "front"])), data.draw(WORDS)
        tables = wanted.get(table, [])
        places = st.integers(0, max(0, len(tables) - 1))
        place, to = data.draw(places), data.draw(places)
        match data.draw(st.sampled_from(["top", "cover", "insert", "note", "move", "remove"])):
            case "top":
                change, wanted["author"] = Change("set", ["author"], words), words
            case "cover":
                change = Change("set", ["cover", "badges"], [words] * 4)
                wanted.setdefault("cover", {})["badges"] = [words] * 4
            case "note" if tables:
                change, tables[place]["note"] = Change("set", [table, place, "note"], words), words
            case "move" if tables:
                change = Change("move", [table, place], to)
                tables.insert(to, tables.pop(place))
            case "remove" if len(tables) > 1:
                change = Change("set", [table, place])
                del tables[place]
            case _:
                change = Change("insert", [table, len(tables)], {"title": words})
                wanted.setdefault(table, []).append({"title": words})
        text = changed(text, [change])
        assert tomllib.loads(text) == wanted
        assert text.startswith("# Note\n")


def test_a_comment_stays_above_its_own_table():
    a, b, c = (f'\n# About {name}\n[[section]]\ntitle = "{name}"\n' for name in "ABC")
    assert changed(a + b + c, [Change("move", ["section", 2], 1)]) == a + c + b
    assert changed(a + b + c, [Change("set", ["section", 1])]) == a + c
