"""`generate KIND`: a command for each kind in the registry."""

from collections.abc import Callable
from functools import partial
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
    from pipeline.jobs.generate.request import USUAL_COUNT, Generate

    generator = KINDS[kind].generator
    elements, usual = generator.elements, generator.sizes.usual
    with_them = Option(
        "--with", metavar="LIST", help=f"In each puzzle: {','.join(elements)}.", hidden=not elements
    )
    without_them = Option(
        "--without", metavar="LIST", help="In no puzzle: the same names.", hidden=not elements
    )
    grades = Option(case_sensitive=False, help="Else any." if generator.library else "Else easy.")
    sizes = Option(metavar="WxH", help=f"Columns by rows; else {usual}x{usual}.")
    counts = Option(metavar="N", help=f"How many; else {USUAL_COUNT}.")
    for_a_library = partial(Option, hidden=not generator.library)
    themes = for_a_library(metavar="T", help=o.THEMES)
    inks = for_a_library(metavar="N", help="The most inks, black included.")
    cropping = for_a_library("--crop", help="Trim the empty lines at the edges.")
    names = for_a_library(metavar="NAME", help="Make one puzzle that spells this.")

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
