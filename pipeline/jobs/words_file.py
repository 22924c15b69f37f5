"""`words`: write every phrase of a language into a file that a publisher can change."""

from dataclasses import dataclass
from pathlib import Path

import tomlkit

from pipeline.core.problems import counted, refusal
from pipeline.core.words import ENGLISH, LANGUAGES, VARIANTS, english
from pipeline.files.saving import replace_files
from pipeline.jobs.checks import check_choice
from pipeline.jobs.proof import Made


@dataclass(frozen=True, kw_only=True)
class WordsFile:
    output: Path
    language: str = ENGLISH

    def __post_init__(self) -> None:
        check_choice("language", self.language, LANGUAGES)

    def run(self) -> Made:
        if self.output.exists():
            raise refusal("would-overwrite", "this file exists. Choose another name.", self.output)
        tables: dict[str, dict[str, object]] = {}
        for key, phrase in english().edition(self.language).phrases.items():
            heading, _, name = key.partition(".")
            tables.setdefault(heading, {})[name] = phrase
        lines = ["# Change the phrases that you want to, and delete the rest."]
        for heading, table in tables.items():
            if heading not in VARIANTS:
                lines += ["", f"[{heading}]"]
                lines += (_line(name, table) for name in table)
        replace_files({self.output: "\n".join([*lines, ""]).encode()})
        return Made({self.output: counted(sum(" = " in line for line in lines), "phrase")}, [])


def _line(name: str, table: dict[str, object]) -> str:
    # TOML takes `a.b` after `a` only if it is in quotation marks.
    key = f'"{name}"' if name.rpartition(".")[0] in table else name
    return f"{key} = {tomlkit.item(table[name]).as_string()}"
