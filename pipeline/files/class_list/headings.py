"""What a column's heading says that it holds, in any language that ships."""

import re
from enum import Enum, auto

from pipeline.core.typed import folded
from pipeline.files.tables import Row


class Holds(Enum):
    NAME = auto()  # all of it; or, beside a column with one part, the other part
    PUPIL = auto()  # the name too, unless another column has it
    GIVEN_NAME = auto()
    FAMILY_NAME = auto()
    GROUP = auto()


NAME_COLUMNS = (Holds.NAME, Holds.PUPIL, Holds.GIVEN_NAME, Holds.FAMILY_NAME)

WORDS = {
    Holds.GIVEN_NAME: "first firstname forename given givenname vorname rufname vor prénom pila 名",
    Holds.FAMILY_NAME: "last lastname surname family familyname nachname familienname zuname "
    "apellido famille 姓 名字 苗字 氏",
    Holds.NAME: "name fullname studentname pupilname namen schülername nom nombre "
    "名前 お名前 なまえ 氏名 姓名 生徒名 児童名 生徒氏名 児童氏名 学生名 学生氏名",
    Holds.PUPIL: "pupil student child children learner schüler schülerin schülerinnen kind "
    "alumno alumna alumnado estudiante élève enfant étudiant 生徒 児童 学生",
    Holds.GROUP: "group grade level difficulty set ability gruppe stufe niveau schwierigkeit "
    "grupo nivel dificultad groupe difficulté グループ レベル 難易度",
}
# Words that a heading may have besides, as in "Pupil's full name" or "Nom de l'élève".
SMALL_WORDS = (
    "s full legal christian of the and puzzle vollständiger und des der in innen "
    "completo primer segundo de del la a y complet l d et usage"
)
# What a spreadsheet may have in the name's column, under its last pupil.
FOOTINGS = "total average mean summe gesamt durchschnitt promedio moyenne 合計 平均"
SURNAMES = ("child", "kind", "last", "given", "schuler", "pila")  # which are headings too

_MEANINGS = {word: holds for holds, words in WORDS.items() for word in folded(words).split()}


def column_under(heading: str) -> Holds | None:
    """What a heading's column holds. None if it is of no use, such as "Student ID"."""
    words = re.findall(r"[^\W_]+", re.sub(r"\(.*?\)|\b[12]\b", " ", folded(heading)))
    meant = {
        _MEANINGS.get(word) or _MEANINGS.get(word.removesuffix("s"))
        for word in words
        if word not in folded(SMALL_WORDS).split()
    }
    if None in meant or not meant:
        return None
    parts = meant & {Holds.GIVEN_NAME, Holds.FAMILY_NAME}
    if len(parts) == 2:
        return Holds.NAME
    return next(holds for holds in (Holds.GROUP, *parts, Holds.NAME, Holds.PUPIL) if holds in meant)


def is_heading_row(row: Row) -> bool:
    """True if the row heads a column of names. "Kind, Anna" and "Child 1" are pupils."""
    found = [column_under(cell) for cell in row.filled if not _is_numbered_pupil(cell)]
    names = [holds for holds in found if holds in NAME_COLUMNS]
    is_a_surname = len(found) == 2 and None in found and folded(row.filled[0]) in SURNAMES
    return bool(names) and not is_a_surname


def _is_numbered_pupil(cell: str) -> bool:
    return column_under(cell) is Holds.PUPIL and bool(re.search(r"\d|\s\w$", cell))


def is_footing(cell: str) -> bool:
    return folded(cell).strip(": ") in folded(FOOTINGS).split()
