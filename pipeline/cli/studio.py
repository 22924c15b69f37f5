"""The command that opens the studio."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pipeline.cli.terminal import say


def studio(
    folder: Annotated[
        Path,
        Argument(metavar="DIR", file_okay=False, help="The folder for your books and puzzles."),
    ] = Path(),
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="Else any free one.")] = 0,
    browser: Annotated[bool, Option(help="Open it in your browser.")] = True,
) -> None:
    """Make books, worksheets and puzzles in your browser."""
    from pipeline.files.saving import writing
    from pipeline.studio.server import serve

    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        serve(folder, port, browser, say)
    except KeyboardInterrupt:
        say("The studio is closed.", aside=True)
