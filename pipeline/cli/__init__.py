"""The `puzzlebook` command. Each command imports its work when it runs, so `--help` is instant."""

import gc
import os
import signal
import sys
from typing import Annotated

import typer

from pipeline.cli import checking, generating, making, printing, studio, terminal
from pipeline.cli.wildcards import with_paths_expanded

app = typer.Typer(
    help="Prove logic puzzles, and print them as books, worksheets and answer keys.",
    epilog="To begin: puzzlebook new my-book, and then puzzlebook build my-book",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
generate = typer.Typer(
    cls=generating.KindCommands,
    help="Make new puzzles.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
app.add_typer(generate, name="generate")

for command in (
    studio.studio,
    *(making.new, printing.build, printing.cover, printing.site),
    *(printing.lesson, printing.worksheet),
    *(
        printing.answers,
        making.periodical,
        printing.daily,
        printing.export,
        making.import_,
        making.replace,
    ),
    making.words,
    *(checking.validate, checking.verify, checking.solve, checking.preflight),
):
    app.command(command.__name__.rstrip("_"))(terminal.without_tracebacks(command))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"puzzlebook {version('puzzlebook')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Declare `--version`, which `_show_version` handles."""


def main() -> None:
    gc.set_threshold(50_000)  # the default spends a fifth of a large build looking for cycles
    terminal.make_safe()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # tidy up, as for Ctrl-C
    command, arguments = typer.main.get_command(app), sys.argv[1:]
    if os.name == "nt":
        arguments = list(with_paths_expanded(arguments, command))
    command.main(arguments, prog_name="puzzlebook")
