"""The manual's examples run, and its tables are whole."""

import json
import re
import shutil
from pathlib import Path

import pytest
import typer

from pipeline.cli import app
from pipeline.core.deadline import Deadline
from pipeline.core.words import english
from pipeline.files.manifest import open_book, read_words
from pipeline.kinds import KINDS
from pipeline.layout.teaching import lessons
from tests.breadth import only
from tests.support import ROOT, judged, manifest, run, write

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
QUICK_PAGES = [ROOT / "docs" / f"{name}.md" for name in ("api", "kinds", "lesson", "manifest")]
KINDS_PAGES = ["puzzles.md", "kinds.md", "word-searches.md", "mazes.md"]


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists()


@pytest.mark.parametrize("page", only(QUICK_PAGES, of=PAGES), ids=lambda page: page.name)
def test_the_examples_run(page):
    text = page.read_text(encoding="utf-8")
    for folder in ("puzzles", "docs"):
        shutil.copytree(ROOT / folder, folder)
    blocks = re.findall(r"```(\w+)\n(.*?)```", text, re.DOTALL)
    for name in ("class.txt", "spellings.txt"):
        write(name, dict(blocks).get("text", ""))
    for language, block in blocks:
        if language == "sh":
            for line in block.strip().splitlines():
                run(line.strip().removeprefix("puzzlebook "))
        elif language == "json":
            assert judged(json.loads(block)).verdict == "ok"
        elif language == "python":
            exec(block, {})
        elif "[[section]]" in block:
            run("build", write("puzzles/mine.toml", block))
        elif "[web]" in block:
            assert open_book(manifest(block)).web.address
        elif language == "toml":
            assert read_words(write("words.toml", block)) != english()


def test_every_problem_code_is_documented_and_no_other():
    source = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("pipeline/**/*.py"))
    rows = re.findall(r"(?m)^\| (`.*?) \|", text_of("problems.md"))
    documented = {code for row in rows for code in re.findall(r"`(.*?)`", row)}
    assert set(re.findall(r'(?:Problem|refusal|misuse)\(\s*"([a-z-]+)"', source)) <= documented
    assert all(f'"{code}"' in source for code in documented)


def test_every_command_and_flag_is_documented():
    def names(command):
        yield from (p.opts[0] for p in command.params if p.opts[0].startswith("--"))
        for name, inner in getattr(command, "commands", {}).items():
            yield from (name, *names(inner))

    text = text_of("commands.md")
    missing = {name for name in names(typer.main.get_command(app)) if name not in text}
    assert missing <= {"--version", "--repair", "--browser"}


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from keys_in(part)


@pytest.mark.parametrize(("schema", "pages"), [("puzzle", KINDS_PAGES), ("book", ["manifest.md"])])
def test_every_key_is_documented(schema, pages):
    keys = set(keys_in(json.loads(Path(ROOT, "schema", f"{schema}.schema.json").read_bytes())))
    text = "".join(map(text_of, pages))
    assert len(keys) > 15
    assert {key for key in keys if not re.search(rf"`\[*{re.escape(key)}\]*`", text)} == set()


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_an_example_and_a_picture(kind):
    assert f'"kind": "{kind}"' in "".join(map(text_of, KINDS_PAGES))
    assert f"(pictures/gallery/{kind}.png)" in text_of("gallery.md")


@pytest.mark.parametrize("kind", KINDS)
def test_the_ladder_quotes_each_techniques_real_sentence(kind):
    for technique, grade in KINDS[kind].techniques.items():
        steps = KINDS[kind].explain(lessons(kind)[technique], english(), Deadline())
        sentence = next(step.sentence for step in steps if step.technique == technique)
        name = english()(f"{kind}.technique.{technique}")
        assert f"| {grade!s} | {name} | {sentence} |" in text_of("ladders.md")
