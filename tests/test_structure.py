"""The imports keep to the picture in the manual, and shared code names no kind."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter

from pipeline.jobs.site.assets import script_file
from pipeline.kinds import NAMES
from tests.support import ROOT, write

PACKAGE = ROOT / "pipeline"
FILES = sorted(PACKAGE.rglob("*.py"))

# The released flags, and the file formats of two kinds.
MAY_NAME_A_KIND = (
    "kinds/",
    "cli/making.py",
    "files/foreign/",
    "files/folders.py",
    "files/images.py",
)


def module_of(file):
    return ".".join(file.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__")


MODULES = set(map(module_of, FILES))


@cache
def tree_of(file):
    return ast.parse(file.read_bytes())


def imports_of(file):
    for node in ast.walk(tree_of(file)):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pipeline."):
            module = node.module.removeprefix("pipeline.")
            for name in (f"{module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES else module


def allowed_imports():
    """For each part in the picture, the parts that it may import."""
    picture = re.search(
        r"may import\n(.*?)```", (ROOT / "docs/source.md").read_text("utf-8"), re.S
    )[1]
    allowed, folder = {}, ""
    for line in picture.splitlines():
        indent, name, may = re.fullmatch(r"( +)([\w./]+) .*│(.*)", line).groups()
        name = name.removesuffix(".py").strip("/").replace("/", ".")
        folder = name if len(indent) == 2 else folder
        allowed[name if len(indent) == 2 else f"{folder}.{name}"] = may.replace("/", ".").split()
    return allowed


def is_in(module, part):
    return f"{module}.".startswith(f"{part}.")


def test_each_folder_imports_only_what_the_manual_says():
    allowed, faults = allowed_imports(), []
    for file in FILES:
        if (module := module_of(file)) in ("__init__", "__main__"):
            continue
        outer, *inner = sorted((part for part in allowed if is_in(module, part)), key=len)
        may = [*allowed[outer], *(f"{outer}.{own}" for part in inner for own in allowed[part])]
        for other in imports_of(file):
            is_loose = is_in(other, outer) and not any(is_in(other, p) for p in allowed if "." in p)
            is_own = is_in(other, inner[0]) or is_loose if inner else is_in(other, outer)
            if not (is_own or any(is_in(other, part) for part in may)):
                faults.append(f"{module} imports {other}")
    assert faults == []


def test_no_imports_run_in_a_circle():
    graph = {module_of(file): set(imports_of(file)) for file in FILES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(FILES)


def test_no_kind_imports_another_and_shared_code_names_none():
    a_kind = re.compile(rf"(?<![a-z])({'|'.join(NAMES)})", re.IGNORECASE)
    for file in [*FILES, *PACKAGE.glob("studio/static/*.js")]:
        place = file.relative_to(PACKAGE).as_posix()
        if not place.startswith(MAY_NAME_A_KIND):
            assert a_kind.findall(file.read_text(encoding="utf-8")) == [], place
        elif place.startswith("kinds/"):
            kinds = {own.split(".")[1] for own in imports_of(file) if own.startswith("kinds.")}
            assert kinds <= {place.split("/")[1]}, place


def test_a_kind_is_loaded_only_when_it_is_used():
    script = (
        "import sys, pipeline; pipeline.build(sys.argv[1]);"
        "print(*{name.split('.')[2] for name in sys.modules if name.startswith('pipeline.kinds.')})"
    )
    file = write("p.json", {"kind": "tents", "grid": ["T."], "rows": [1], "columns": [0, 1]})
    assert subprocess.check_output([sys.executable, "-c", script, file]).split() == [b"tents"]


def test_the_script_of_a_site_names_no_kind():
    assert re.findall(rf"(?i)(?<![a-z])({'|'.join(NAMES)})", script_file().data.decode()) == []
