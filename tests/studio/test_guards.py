"""Who is let in, what they can reach, and what bad requests do. No browser is needed."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pipeline.pdf.fonts import file_of
from tests.breadth import fewer, soak_only
from tests.studio.running import Running
from tests.support import ROOT, TAKARA, manifest, run, write


def small_book(settings=""):
    write("p/1.json", TAKARA)
    return manifest(settings, "p")


def changing(studio, *changes, version=None):
    version = version or studio.ask("book", path="book.toml")[1]["version"]
    changes = [dict(zip(("action", "place", "value"), own, strict=True)) for own in changes]
    return studio.ask("book/change", {"path": "book.toml", "version": version, "changes": changes})


def test_only_the_key_with_our_host_and_origin_gets_in(studio):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=[\w-]{32}", studio.address)
    for path in ("/", "/main.js", "/api/folder", "/nothing"):
        target = f"{path}?key={studio.key}"
        refused = [
            studio.send(path),
            studio.send(f"{target}x"),
            studio.send(f"{path}?key=%E5%AE%9D"),
            studio.send(target, Host="example.invalid"),
            studio.send(target, Origin="http://example.invalid"),
            studio.send(target, b"{}", Origin="null"),
            studio.send(target, Sec_Fetch_Site="same-site"),
        ]
        assert {response.status for response in refused} == {403}
        assert not any(studio.key.encode() in response.body for response in refused)
        assert studio.send(target).status == (404 if path == "/nothing" else 200)
    policy = studio.send(f"/?key={studio.key}").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_no_path_leads_out_of_the_folder(studio):
    secret = write(studio.folder.parent / "secret.json", TAKARA | {"title": "Secret"})
    Image.new("L", (9, 9)).save(secret.with_suffix(".png"))
    Path("link.json").symlink_to(secret)
    Path("door").symlink_to(secret.parent)
    for name in ("../secret.json", str(secret), "link.json", "door/secret.json"):
        status, answer = studio.ask("puzzle/open", {"file": name})
        assert (status, answer["problems"][0]["code"]) == (400, "outside-folder")
        assert studio.ask("puzzle/save", {"file": name, "puzzle": TAKARA})[0] == 400
    before = small_book().read_bytes()
    for change in (
        (["logo"], "../secret.png"),
        (["section", 0, "puzzles"], ["../*.json"]),
        (["section", 0, "puzzles"], ["l*.json"]),
    ):
        assert changing(studio, ("set", *change))[1]["problems"][0]["code"] == "outside-folder"
    assert Path("book.toml").read_bytes() == before
    small_book('[[front]]\ntext = "![](../secret.png)"')
    book = studio.ask("book", path="book.toml")[1]
    assert (book["pages"], book["problems"][0]["code"]) == (0, "outside-folder")
    assert "Secret" not in json.dumps(studio.ask("folder"))
    assert "Secret" in secret.read_text()


def test_an_upload_stays_in_the_folder_replaces_nothing_and_has_a_limit(studio):
    small_book()
    names = [studio.ask("book/upload", b"a", path="book.toml", name="../../a.png") for _ in "12"]
    assert [answer["name"] for _, answer in names] == ["files/a.png", "files/a-2.png"]
    target = f"/api/book/upload?key={studio.key}&path=book.toml&name=b.png"
    assert b"limit of 50 MB" in studio.send(target, b"", Content_Length=str(51 << 20)).body


def test_a_change_keeps_comments_and_one_that_is_stale_or_wrong_changes_nothing(studio):
    text = '# Mine\r\ntitle = "A"  # short\r\n\r\n[[section]]\r\npuzzles = ["p"]\r\n'
    write("p/1.json", TAKARA), write("book.toml", text)
    first = studio.ask("book", path="book.toml")[1]["version"]
    assert changing(studio, ("set", ["title"], 'B "2"'))[0] == 200
    after = text.replace('"A"', '"B \\"2\\""').encode()
    assert Path("book.toml").read_bytes() == after
    assert changing(studio, ("set", ["title"], "C"), version=first)[0] == 409
    for wrong in ((["isbn"], "123"), (["title"], None), (["colour"], "yes"), (["section", 7], 1)):
        assert changing(studio, ("set", *wrong))[0] == 400
    assert Path("book.toml").read_bytes() == after


def test_every_key_of_the_manifest_is_a_setting():
    fields = (ROOT / "pipeline/studio/static/setting-fields.js").read_text(encoding="utf-8")
    schema = json.loads((ROOT / "schema/book.schema.json").read_bytes())["properties"]
    keys = set(schema) - {"format", "section", "front", "back", "cover", "fonts", "web"}
    keys |= {
        f"{table}.{key}"
        for table in ("cover", "fonts", "web")
        for key in schema[table]["properties"]
    }
    keys |= {key for table in ("section", "front") for key in schema[table]["items"]["properties"]}
    assert set(re.findall(r'key: "([\w.]+)"', fields)) == keys - {"puzzles"}


def test_two_jobs_run_at_once_and_one_that_is_cancelled_leaves_nothing(studio):
    kinds = dict.fromkeys((kind["name"] for kind in studio.ask("about")[1]["kinds"]), 0)
    slow, quick = (
        studio.ask("make/book", {"title": title, "numbers": kinds | {"takara": number}})[1]["task"]
        for title, number in (("Slow", 900), ("Quick", 1))
    )
    while studio.ask("task", task=slow)[1]["job"] == "Starting":
        pass
    assert studio.ask("task/cancel", {"task": slow})[1]["state"] == "cancelled"
    assert studio.finished(quick)["result"] == {"path": "quick/book.toml"}
    assert [path.name for path in Path().iterdir()] == ["quick"]


def test_ctrl_c_ends_it_and_its_workers_and_a_busy_port_is_named(tmp_path):
    with Running(tmp_path / "new") as own:
        port = own.host.partition(":")[2]
        assert "[bad-option]" in run(f"studio --no-browser --port {port}", code=2).stderr
        kinds = dict.fromkeys((kind["name"] for kind in own.ask("about")[1]["kinds"]), 900)
        task = own.ask("make/book", {"numbers": kinds})[1]["task"]
        while own.ask("task", task=task)[1]["done"] < 3:
            pass
        # Its workers hold its pipes, so this returns only once they have all ended.
        assert "Traceback" not in own.stop()
        own.stop = lambda: None
    assert own.process.returncode == 0
    assert list(own.folder.iterdir()) == []


SOUND = {
    "book/change": {"changes": [{"action": "set", "place": ["cover", "blurb"], "value": "x"}]},
    "book/restore": {"to": "x"},
    "puzzle/new": {"kind": "tents", "width": 6, "height": 6},
    "puzzle/open": {"file": "p/1.json"},
    "puzzle/edit": {"puzzle": TAKARA, "tool": "Wall", "squares": [{"row": 0, "column": 1}]},
    "puzzle/verdict": {"puzzle": TAKARA, "editor": "e"},
    "puzzle/mend": {"puzzle": TAKARA, "editor": "e"},
    "puzzle/save": {"puzzle": TAKARA, "file": "p/1.json"},
    "puzzle/step": {"puzzle": TAKARA, "number": 1, "language": "de"},
    "task/cancel": {"task": 10**6},
}
ODD = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        3,
        1.5,
        10**30,
        float("nan"),
        "",
        "\0",
        "\ud800",
        "宝" * 300,
        "..",
        "section",
    ]
) | st.sampled_from([[], {}, [[]], [None], [{}], {"a": None}, "move", "insert", ["section", 0]])


def spoilt(value, draw):
    """With one part, at any depth, swapped for something odd."""
    if not (value and isinstance(value, dict | list)) or not draw(st.integers(0, 5)):
        return draw(ODD)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = spoilt(value[key], draw)
    return copy


@pytest.mark.parametrize("route", SOUND)
@given(data=st.data())
@settings(max_examples=fewer(25))
def test_an_odd_request_is_answered_in_words_and_harms_no_file(studio, route, data):
    small_book()
    stamp = studio.ask("book/stamp", path="book.toml")[1]["stamp"]
    fields = {"path": "book.toml", "version": stamp[:24]} | SOUND[route]
    status, answer = studio.ask(route, json.dumps(spoilt(fields, data.draw)).encode())
    assert status == 200 or (status in (400, 409) and answer["problems"][0]["message"]), answer
    run("validate book.toml")


def test_our_section_titles_follow_the_language_and_the_publishers_do_not(studio):
    write("p/1.json", TAKARA)
    titles = ("First steps", "Easy Tents", "Mine")
    write(
        "book.toml",
        'title = "A"\n' + "".join(f'[[section]]\ntitle = "{t}"\npuzzles = "p"\n' for t in titles),
    )
    changing(studio, ("set", ["language"], "de"))
    first, second, third = (
        own["title"] for own in tomllib.loads(Path("book.toml").read_text())["section"]
    )
    assert (first, "Zeltlager" in second, third) == ("Erste Schritte", True, "Mine")


@soak_only
def test_a_book_that_is_too_thin_is_made_and_says_so(studio):
    kinds = dict.fromkeys((kind["name"] for kind in studio.ask("about")[1]["kinds"]), 0)
    task = studio.ask("make/book", {"printer": "kdp", "numbers": kinds | {"takara": 1}})[1]["task"]
    problems = studio.ask("book", **studio.finished(task)["result"])[1]["problems"]
    assert "page-count" in [problem["code"] for problem in problems]


def test_a_changed_picture_or_font_is_noticed_and_shown(studio):
    def shown():
        stamp = studio.ask("book", path="book.toml")[1]["stamp"]
        return [
            studio.ask("book/page.png", path="book.toml", stamp=stamp, number=n, width=99)
            for n in (1, 3)
        ]

    small_book('[fonts]\nheading = "h.ttf"\n[[front]]\ntext = "![](art/a.png)"')
    Path("art").mkdir()
    seen = []
    for font, grey in (("Vollkorn-Regular", 0), ("FredokaOne-Regular", 150)):
        write("h.ttf", file_of(font).read_bytes())
        Image.new("L", (300, 300), grey).save("art/a.png")
        seen.append(shown())
    assert all(one != other and one[0] == other[0] == 200 for one, other in zip(*seen, strict=True))


def test_saving_keeps_the_schema_key_and_painting_keeps_an_unsolved_nonograms_clues(studio):
    write("n.json", {"$schema": "s.json", "kind": "nonogram", "rows": [1, 1], "columns": [1, 1]})
    opened = studio.ask("puzzle/open", {"file": "n.json"})[1]
    assert sorted(opened["puzzle"]["solution"]) == ["#.", ".#"]
    studio.ask("puzzle/save", opened | {"file": "n.json"})
    assert json.loads(Path("n.json").read_bytes())["$schema"] == "s.json"
