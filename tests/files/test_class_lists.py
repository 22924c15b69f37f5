"""Class lists as teachers type them, and as spreadsheets and school systems save them."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from pipeline.core.reasoning import Grade
from pipeline.core.words import LANGUAGES, english
from pipeline.files.class_list import read_names
from tests.support import refused, write


def read(saved):
    pupils = read_names(write("class.csv", saved))
    return [f"{name}={group!s}" if group else name for name, group in pupils]


@pytest.mark.parametrize(
    "saved",
    [
        "Zoë, Medium\r\nO’Neil\r\n\r\n".encode("utf-8-sig"),
        "Zoë\tmedium\r\nO’Neil\t\r\n".encode("utf-16"),
        '"Zoe\u0308";"MEDIUM"\rO’Neil;\r;',
        " Zoë ,medium \n\u200bO’Neil\u00a0",
        "sep=,\nName , Group\nZoë,medium\nO’Neil",
        "1. Zoë (medium)\n2. O’Neil",
        "• Zoë - medium\n• O’Neil",
        "Zoë medium\nO’Neil",
        "Zoë、中級\nO’Neil",
        "Class 4B\nPupils\nZoë: medium\nO’Neil",
        "Group,Name\nmedium,Zoë\n,O’Neil",
        "Owls,,\n,,\nNo.,Pupil's name,Puzzle\n1,Zoë,medium\n2,O’Neil,\nTotal,2,",
        "Name,Grade,Level,Notes\nZoë,4,medium,shy; quick\nO’Neil,4,-,",
        "Student,Name,Set\n17,Zoë,medium\n18,O’Neil,",
        "5501,Zoë,zoe@example.org,medium\n5502,O’Neil,on@example.org,",
    ],
)
def test_one_list_in_many_forms(saved):
    assert read(saved) == ["Zoë=medium", "O’Neil"]


@pytest.mark.parametrize(
    "saved",
    [
        "Last Name,First Name\nVoss,Ida",
        "Legal Forename,Legal Surname,Parent name,Date of birth\nIda,Voss,Eva Voss,2017-03-04",
        "Name,First name,Surname\nVoss Ida,Ida,Voss",
        "Name,Surname\nIda Voss,Voss",
        "Name;Vorname;Klasse\nVoss;Ida;4b",
        "Schüler/in;Note\nIda Voss;2",
        "NOM;Prénom\nVoss;Ida",
        "Nom de l'élève;Classe\nIda Voss;CM1",
        "Apellidos;Nombre\nVoss;Ida",
        "Nombre y apellidos\nIda Voss",
        "氏名,出席番号\nIda Voss,3",
        "Name,Group\nIda Voss,Red",
    ],
)
def test_headings_in_every_language(saved):
    assert read(saved) == ["Ida Voss"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_groups_in_every_language(language):
    words = english().edition(language)
    typed = "\n".join(f"Ida, {words(f'grade.{grade!s}').lower()}" for grade in Grade)
    assert read(typed) == [f"Ida={grade!s}" for grade in Grade]


@pytest.mark.parametrize(
    ("saved", "pupils"),
    [
        (
            '"Rob ""Bo"" Lind",easy\n"Lind, Ida",hard',
            ['Rob "Bo" Lind=easy', "Lind, Ida=hard"],
        ),
        (
            "Lee, Ana\nRuiz López, Ana María, dificil",
            ["Lee, Ana", "Ruiz López, Ana María=hard"],
        ),
        ("Name,Group\nDev (Hard)\nLee,Ana\nSam (B)", ["Dev=hard", "Lee, Ana", "Sam (B)"]),
        ("Name\nTom Hard\nLee, Ana", ["Tom Hard", "Lee, Ana"]),
        ("Kind, Anna\nChild 1\nTable 12\n7", ["Kind, Anna", "Child 1", "Table 12", "7"]),
        ("Pupil Z\nPupil Y\nChild A", ["Pupil Z", "Pupil Y", "Child A"]),
        ("名,姓\n太郎,山田", ["山田 太郎"]),
    ],
)
def test_a_name_is_printed_as_it_was_meant(saved, pupils):
    assert read(saved) == pupils


@pytest.mark.parametrize(
    ("saved", "where", "says"),
    [
        ("Ben\nAna, Eesy", "line 2", 'Is it "easy"?'),
        ("Ana, Advanced", "line 1", 'Is it "hard"?'),
        ("Name,Group\nAna,easy\nBen,Blue", "line 3", '"Blue" is not a group'),
        ("Ana Hard", "line 1", "a group, or part of the name?"),
        ("Ana, easy, hard", "line 1", "two groups"),
        ("Ana, Ben, Dev", "line 1", "on one line"),
        ("Ana,gentle,checked\nBen,easy,", "line 1", "which column"),
        ("Ida Voss,Eva Voss\nBo Lind,Jo Lind", "line 1", "which column"),
        ("Ida,F\nBo,M", "line 1", "which column"),
        ("Ida,Red\nBo,Red\nJo,Blue", "line 1", "which column"),
        ("1,Ida,Voss,71\n2,Bo,Lind,48", "line 1", "which column"),
        ("Kiddo,Score\nIda,71\nBo,48", "line 1", "which column"),
        ("Name,Name\nIda,Eva", "line 1", "which column"),
        ("Ida Voss <ida@example.org>", "line 1", "more than a name"),
        ("Ida Voss 71", "line 1", "more than a name"),
        ("Name,Mark\nVoss, Ida,71\nBo,48", "line 2", "more cells than headings"),
        ("Name,Mark\n,71", "line 2", "no name"),
        ("Ana\nName\nBen", "line 1", "above the headings"),
        ('Ana\n"Ben\nDev', "line 2", "never closed"),
        ("Ana\nZoë".encode("cp1252"), "line 2", "not UTF-8"),
        ("Ana\n" * 1001, "", "limit of 1,000"),
    ],
)
def test_a_list_in_doubt_is_refused_with_its_line(saved, where, says):
    (problem,) = refused(read, saved)
    assert (problem.where, says in problem.message) == (where, True)


def test_a_workbook_gives_the_sheet_that_was_showing():
    workbook = Workbook()
    workbook.active.append(["Last year"])
    workbook.active = sheet = workbook.create_sheet()
    for row in ([], [None, "Name"], [None, "Ida Voss", 63.5, "easy"], [None, "Bo Lind", 7, "hard"]):
        sheet.append(row)
    workbook.save("class.xlsx")
    assert read_names(Path("class.xlsx")) == [("Ida Voss", Grade.EASY), ("Bo Lind", Grade.HARD)]


def test_a_spreadsheet_that_cannot_be_read_is_named_as_that():
    with ZipFile("large.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(51 << 20))
    files = Path("large.xlsx"), write("torn.xlsx", "Ana"), write("old.xls", "Ana")
    codes = [refused(read_names, file)[0].code for file in files]
    assert codes == ["too-large", "bad-table", "unsupported"]
