"""`generate KIND`: a command for each kind in the registry."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option
from typer.core import TyperGroup

from pipeline.cli import options as o
from pipeline.cli.terminal import progress, say, without_tracebacks
from pipeline.core.problems import counted, listed, misuse, quoted

if TYPE_CHECKING:
    from pipeline.core.generator import Order

USUAL_COUNT = 10
LONGEST_TEXT = 40
ROOM_FOR_A_TEXT = 46, 32  # as many squares as a sheet holds, beside their clues


class KindCommands(TyperGroup):
    """The commands are made when they are first wanted, since loading the kinds takes time."""

    @property
    def commands(self) -> dict[str, Any]:
        return _commands()

    @commands.setter
    def commands(self, none_yet: object) -> None:
        """Typer sets this when it makes the group."""


@cache
def _commands() -> dict[str, Any]:
    from pipeline.core.words import english
    from pipeline.kinds import KINDS

    commands = {}
    for name, kind in KINDS.items():
        what = f"{english()(f'{name}.name')}: {kind.generator.sizes}"
        how = "Titled pictures." if kind.generator.library else "At exactly one grade."
        app = typer.Typer(add_completion=False, rich_markup_mode=None)
        app.command(name, help=f"{what}. {how}")(without_tracebacks(_command_for(name)))
        commands[name] = typer.main.get_command(app)
    return commands


def _command_for(kind: str) -> Callable[..., None]:
    """A flag that means nothing for this kind is left out of its help, and refused."""
    from pipeline.kinds import KINDS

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
    counts = Option(min=1, max=20_000, metavar="N", help=f"How many; else {USUAL_COUNT}.")
    for_a_library = partial(Option, hidden=not generator.library)
    themes = for_a_library(metavar="T", help=o.THEMES)
    inks = for_a_library(min=1, max=26, metavar="N", help="The most inks, black included.")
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
        from pipeline.core.generator import Order
        from pipeline.core.reasoning import Grade
        from pipeline.files.disk import check_folder
        from pipeline.jobs.generate import batches

        if not generator.library and (colours > 1 or crop or text is not None):
            raise misuse("bad-option", "--colours, --crop and --text are only for pictures.")
        grid = o.parse_size(str(usual) if size is None else size, generator.sizes)
        usual_grade = None if generator.library else generator.usual_grade(grid)
        order = Order(
            size=grid,
            grade=Grade[difficulty.upper()] if difficulty else usual_grade,
            wanted=_elements(wanted, among=elements),
            barred=_elements(barred, among=elements),
            theme=o.checked_theme(theme, [kind]),
            colours=colours,
            crop=crop,
        )
        if text is not None:
            order, count = _spelling(text, order, count, is_sized=size is not None), 1
        count = count or USUAL_COUNT
        if both := order.wanted & order.barred:
            raise misuse("bad-option", f"both --with and --without name {listed(sorted(both))}.")
        check_folder(out)
        used, save, made = batches.UsedPuzzles.of(avoid or [], out), batches.saver(out), 0
        try:
            # Each is saved as it comes, so that all are kept if the run is stopped.
            for report in batches.fresh(
                kind, order, count, o.chosen_seed(seed), used, o.cores(jobs)
            ):
                save(report)
                made += 1
                progress("Generating", made, count)
        finally:
            if made:
                say(f"Wrote {counted(made, 'puzzle')} in {out}.")

    return generate


def _spelling(typed: str, order: "Order", count: int | None, is_sized: bool) -> "Order":
    from pipeline.core.puzzle import Size
    from pipeline.core.typed import cleaned, one_line

    text = one_line(cleaned(typed))
    if not 0 < len(text) <= LONGEST_TEXT:
        raise misuse("bad-option", f"give from 1 to {LONGEST_TEXT} characters.", "--text")
    if order.theme or order.colours > 1 or count not in (None, 1):
        message = "this makes one black puzzle. Leave out --theme, --colours and --count."
        raise misuse("bad-option", message, "--text")
    order = replace(order, text=text)
    return order if is_sized else replace(order, size=Size(*ROOM_FOR_A_TEXT), crop=True)


def _elements(lists: list[str] | None, among: Sequence[str]) -> frozenset[str]:
    names = " ".join(lists or []).replace(",", " ").lower().split()
    if strangers := [name for name in names if name not in among]:
        choices = f"Choose from {','.join(among)}." if among else "It has none to choose."
        raise misuse(
            "bad-option", f"{quoted(strangers[0])} is not an element of this kind. {choices}"
        )
    return frozenset(names)
