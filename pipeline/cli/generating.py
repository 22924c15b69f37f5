"""`generate KIND`: a command for each kind in the registry."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option
from typer.core import TyperGroup

from pipeline.cli import options as o
from pipeline.cli.terminal import say, without_tracebacks
from pipeline.core.deadline import TIMEOUT
from pipeline.core.problems import counted
from pipeline.kinds import KINDS


class KindCommands(TyperGroup):
    """The `generate` subcommands. Each is built on first use, as loading a kind is slow."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(KINDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        from pipeline.core.words import english

        if cmd_name not in KINDS:
            return None
        generator = KINDS[cmd_name].generator
        what = f"{english()(f'{cmd_name}.name')}: {generator.sizes}"
        how = "Titled pictures." if generator.library else "At exactly one grade."
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(cmd_name, help=f"{what}. {how}")(without_tracebacks(_command_for(cmd_name)))
        return typer.main.get_command(app)


def _command_for(kind: str) -> Callable[..., None]:
    """Build a kind's command. Flags that do not apply to it are hidden, and refused."""
    from pipeline.files.word_lists import read_word_lists
    from pipeline.jobs.generate.request import USUAL_COUNT, Generate, name_or_file

    generator = KINDS[kind].generator
    elements, usual = generator.elements, generator.sizes.usual
    with_them = Option(
        "--with", metavar="LIST", help=f"In each puzzle: {','.join(elements)}.", hidden=not elements
    )
    without_them = Option(
        "--without", metavar="LIST", help="In no puzzle: the same names.", hidden=not elements
    )
    grades = Option(case_sensitive=False, help="Else any." if generator.library else "Else easy.")
    otherwise = "one that suits" if generator.subjects else f"{usual}x{usual}"
    sizes = Option(metavar="WxH", help=f"Columns by rows; else {otherwise}.")
    counts = Option(metavar="N", help=f"How many; else {USUAL_COUNT}.")

    def own(field: str, *flags: str, **about: Any) -> Any:
        return Option(*flags, hidden=field not in generator.options, **about)

    themes = own("theme", metavar="T", help=o.THEMES)
    inks = own("colours", metavar="N", help="The most inks, black included.")
    cropping = own("crop", "--crop", help="Trim the empty lines at the edges.")
    names = own("text", metavar="NAME", help="Make one puzzle that spells this.")
    languages = own("language", case_sensitive=False, help="Of the words; else en.")
    lists = own("list_", "--list", metavar="FILE", help="Your own words: a puzzle a list.")
    messages = own("message", metavar="TEXT", help="For the unused letters to spell.")
    small = own("lower_case", "--lower-case", help="Small letters, for young readers.")
    shapes = own("shape", metavar="NAME|FILE", help="Fill this picture's outline.")

    def generate(
        out: o.Folder,
        size: Annotated[str | None, sizes] = None,
        difficulty: Annotated[o.Difficulty | None, grades] = None,
        count: Annotated[int | None, counts] = None,
        wanted: Annotated[list[str] | None, with_them] = None,
        barred: Annotated[list[str] | None, without_them] = None,
        theme: Annotated[str | None, themes] = None,
        colours: Annotated[int, inks] = 1,
        crop: Annotated[bool, cropping] = False,
        text: Annotated[str | None, names] = None,
        language: Annotated[o.LanguageName | None, languages] = None,
        list_file: Annotated[Path | None, lists] = None,
        message: Annotated[str | None, messages] = None,
        lower_case: Annotated[bool, small] = False,
        shape: Annotated[str | None, shapes] = None,
        seed: o.Seed = None,
        avoid: o.Avoid = None,
        jobs: o.Jobs = None,
    ) -> None:
        request = Generate(
            kind=kind,
            out=out,
            count=count,
            size=o.parse_size(size),
            difficulty=o.checked_grade(difficulty) if difficulty else None,
            with_=_names(wanted),
            without=_names(barred),
            theme=theme and theme.lower(),
            colours=colours,
            crop=crop,
            text=text,
            language=language,
            list_=read_word_lists(list_file) if list_file else (),
            message=message,
            lower_case=lower_case,
            shape=name_or_file(shape),
            avoid=avoid or (),
            seed=o.chosen_seed(seed),
        )
        made = 0
        try:
            for _ in request.run(o.checking(TIMEOUT, jobs)):
                made += 1
        finally:
            if made:
                say(f"Wrote {counted(made, 'puzzle')} in {out}.")

    return generate


def _names(lists: list[str] | None) -> list[str]:
    return " ".join(lists or []).replace(",", " ").lower().split()
