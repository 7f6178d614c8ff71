import pytest

from hayloft.classroom.class_list import read_class, survey_class
from hayloft.protocol.refusal import Refusal
from tests.words.files import ods, ods_row, xlsx

BOTH = ["Ada", "Ben"]


def names(text, known=(), layout=None):
    return [found.name for found in read_class(text, known, layout).names if not found.known]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada\r\n\r\n  Ben  \n", BOTH),
        ("Ada, Ben", BOTH),
        ("Ada Lane; Ben Hill;", BOTH),
        ("Ada, Ben, Cleo\nDan, Ewa", [*BOTH, "Cleo", "Dan", "Ewa"]),
        ("Ada,Ben,Cleo\nDan,Ewa", [*BOTH, "Cleo", "Dan", "Ewa"]),
        ("Class 2b\n1. Ada Lane\n2) Ben Hill", BOTH),
        ("\ufeff• ADA LANE\n- ben hill", BOTH),
        ("Lane, Ada\nHill, Ben", BOTH),
        ("1\tAda\tLane\t2019-03-04\n2\tBen\tHill\t2019-05-06", BOTH),
        ("Nr\tName\tVorname\tOrt\n1\tLang\tAda\tUlm\n2\tHügel\tBen\tKöln", BOTH),
        ('Surname,First name\n"Lane","Ada"\n"Hill","Ben"', BOTH),
        ('Name\n"Lane, Ada"\n"Hill, Ben"', BOTH),
        ("Lp.;Nazwisko i imię\n1;Kot Ada\n2;Lis Ben", BOTH),
        ("1. Kowalska Zofia Maria\n2. Nowak Jas\u0301\n3. Kot Łucja", ["Zofia", "Jaś", "Łucja"]),
        ("Anne-Marie Roth\nJoão da Silva\n=1+1", ["Anne-Marie", "João", "=1+1"]),
        ("Ada Lane\nAda Hill\nAda Lane\nBen Hill", ["Ada", "Ada H.", "Ada 2", "Ben"]),
        ("Ada Lane\nAda Lee\nAda Hill", ["Ada La.", "Ada Le.", "Ada H."]),
        ("Ada\nAda\nBen K.\nCleo P", ["Ada", "Ada 2", "Ben K.", "Cleo"]),
        ("Ada Miller\nAda Mills", ["Ada", "Ada 2"]),
        ("12\n--\n", []),
        ("Class 2b: Ada, Ben, Cleo", [*BOTH, "Cleo"]),
        ("Teacher: Anna Roth\nName: Ada\nName: Ben\nPage 1 of 1", BOTH),
        ("Last, Ada\nChild, Yara\nHill, Ben", ["Ada", "Yara", "Ben"]),
        ("Lehrmann Ada\nKlassen Ben\nPage Cleo", [*BOTH, "Cleo"]),
        ("Madison Brown\nOliver Smith", ["Madison", "Oliver"]),
        ("SMITH Emma\nVAN DER BERG Tjark\nYara OKAFOR", ["Emma", "Tjark", "Yara"]),
        ("Sam Roth\nSam Roth\nBen Hill", ["Sam", "Sam 2", "Ben"]),
        ("Ada\tgirl\nBen\tboy\nAda\tgirl", ["Ada", "Ben", "Ada 2"]),
        ("Lane, Ada\t2c\nHill, Ben\t2c", BOTH),
        ("Lane, Ada\nHill, Ben\nCleo Roth", [*BOTH, "Cleo"]),
        ('Pupil,Number\n"Lane, Ada",7\n"Hill, Ben",8', BOTH),
        ("Pupil,Number\nLane, Ada,7\nHill, Ben,8", BOTH),
        ("alane,Ada,Lane\nbhill,Ben,Hill", BOTH),
        ("a.lane7;Lane;Ada\nb.hill8;Hill;Ben", BOTH),
        ("Owls\tLane\tAda\nOwls\tHill\tBen\nOwls\tRoth\tCleo", [*BOTH, "Cleo"]),
        ("| Lane | Ada |\n| Hill | Ben |", BOTH),
        ("1  Lane  Ada  2c\n2  Hill  Ben  2c", BOTH),
        ("1 Kowalska Ada 12.03.2019 K\n2 Nowak Ben 01.02.2019 M\nRazem: 2", BOTH),
        ("Ada Lane (f)\nBen Hill <ben@example.org>", BOTH),
        ("Ada Lane, Ben Hill\nCleo Roth, Dan Fox", [*BOTH, "Cleo", "Dan"]),
        ("Ada Lane\tMary Lane\nBen Hill\tJohn Hill", BOTH),
    ],
)
def test_a_list_gives_first_names_and_pasting_it_again_gives_none(text, expected):
    assert names(text) == expected
    assert names(text, expected) == []


def test_a_later_list_adds_only_the_newcomers():
    assert names("Ada Lane\nAda Hill\nBen Hill", ["Ada"]) == ["Ada H.", "Ben"]
    assert names("Ada Hill", ["Ada L.", "Ada H."]) == []
    assert names("Ada Roth", ["Ada L.", "Ada H."]) == ["Ada R."]
    assert names("Ada R.", ["Ada"]) == ["Ada R."]


def test_the_teacher_can_overrule_the_guessed_layout():
    assert names("Lane Ada\nvon Hill Ben", layout="family_first") == BOTH
    assert names("Ada, Ben\nCleo, Dan", layout="each") == [*BOTH, "Cleo", "Dan"]


def test_an_overlong_list_is_refused():
    with pytest.raises(Refusal, match="at most 300"):
        names("Ada\n" * 301)


def survey(data, language="en", known=(), **answers):
    return survey_class(data.encode() if isinstance(data, str) else data, known, language, **answers)


def kept(found):
    return [each.name for each in found.names]


@pytest.mark.parametrize(
    "headings",
    [
        "surname_legal,first_name",
        "Legal Last Name,Legal First Name",
        "StudentLastName,StudentFirstName",
        "Pupil's surname,Pupil's forename(s)",
        "Last,First",
        "Surname,Name",
        "Surname,Known as",
        "Nazwisko ucznia,Imię ucznia",
        "NAZWISKO,IMIĘ (IMIONA)",
        "Nazwisko,Pierwsze imię",
        "Name,Vorname",
        "Familienname,Rufname",
        "Schüler_Nachname,Schüler_Vorname(n)",
        "longName,foreName",
    ],
)
def test_a_heading_finds_first_names_that_nothing_else_would(headings):
    family, given = headings.split(",")
    rows = [["Parent first name", family, "Username", given], ["Anna", "Okafor", "yo", "Yara"]]
    rows.append(["Paul", "Quist", "tq", "Tjark"])
    for table in (rows, [row[::-1] for row in rows], [["Class:", "2c"], [], *rows, ["Total", "2"]]):
        for copy in (xlsx(table), ods(*map(ods_row, table)), "\r\n".join(map(";".join, table))):
            found = survey(copy)
            assert (kept(found), found.doubt, found.unread) == (["Yara", "Tjark"], False, []), table


@pytest.mark.parametrize(
    "text",
    [
        "Nazwisko i imię\nOkafor Yara\nQuist Tjark",
        "Imię i nazwisko ucznia\tKlasa\nYara Okafor\t1a\nTjark Quist\t1a",
        "Name, Vorname\tKlasse\nOkafor, Yara\t1a\nQuist, Tjark\t1a",
        "Vor- und Nachname\nYara Okafor\nTjark Quist",
        "Forename,Preferred name,Surname\nYarabella,Yara,Okafor\nTjark,,Quist",
    ],
)
def test_a_heading_that_gives_the_order_leaves_no_doubt(text):
    found = survey(text)
    assert (kept(found), found.doubt) == (["Yara", "Tjark"], False)


def test_an_order_in_doubt_is_asked_about_with_examples():
    text = "Okafor Yara\nQuist Tjark"
    found = survey(text)
    assert found.doubt and read_class(text, []).doubt
    assert [(each.layout, each.names) for each in found.orders] == [
        ("given_first", ["Okafor", "Quist"]),
        ("family_first", ["Yara", "Tjark"]),
    ]
    answered = survey(text, layout="family_first")
    assert (kept(answered), answered.doubt) == (["Yara", "Tjark"], False)
    assert not any(survey(sure).doubt for sure in ("Yara\nTjark", "Madison Brown\nOliver Smith", "Ada, Ben"))


def test_the_teacher_points_at_a_column_and_a_sheet():
    text = "7\tOkafor\tYara\n8\tQuist\tYara"
    assert survey(text).doubt
    found = survey(text, column=3)
    assert (kept(found), found.doubt) == (["Yara O.", "Yara Q."], False)
    assert [(c.number, c.cells, c.chosen) for c in found.columns] == [
        (2, ["Okafor", "Quist"], False),
        (3, ["Yara", "Yara"], True),
    ]
    book = xlsx([["Read me first"]], [["Vorname"], ["Ada"]], [["Vorname"], ["Ben"]])
    assert (survey(book).sheet, kept(survey(book)), kept(survey(book, sheet=3))) == (2, ["Ada"], ["Ben"])
    with pytest.raises(Refusal, match="no sheet 4"):
        survey(book, sheet=4)


def test_a_newcomer_may_share_a_first_name_with_the_class():
    for known in (["Oliver"], ["Oliver", "Emma", "Ada"]):
        assert names("Oliver King", known) == ["Oliver K."]
        assert names("Oliver King\nMia Ross", known) == ["Oliver K.", "Mia"]
    again = read_class("Oliver King\nEmma Ross\nAda", ["Oliver", "Emma", "Ada"]).names
    assert [(each.known, each.as_new) for each in again] == [
        (True, "Oliver K."),
        (True, "Emma R."),
        (True, "Ada 2"),
    ]


def test_old_encodings_are_read_and_rows_without_a_readable_first_name_are_named():
    polish = "Nazwisko;Imię\r\nBąk;Łucja\r\nŚliwa;Michał\r\nKról;Jaś\r\nZając;Błażej"
    for encoding in ("cp1250", "iso8859_2", "utf-16"):
        assert kept(survey(polish.encode(encoding), "pl")) == ["Łucja", "Michał", "Jaś", "Błażej"]
    german = "Name;Vorname\nMüller;Jürgen\nGroß;Bjørn\nÇelik;Zoë"
    assert kept(survey(german.encode("cp1252"), "de")) == ["Jürgen", "Bjørn", "Zoë"]
    found = survey("Surname,Forename\nLane,Ada\nHill,\nKot,?ucja\nLis,Micha?")
    assert (kept(found), found.unread) == (["Ada"], [3, 4, 5])
    misread = survey(polish.encode("cp1250"), "en")
    assert set(kept(misread)) <= {"Łucja", "Michał", "Jaś", "Błażej"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name\tClass\nLane, Ada\t2c\nHill, Ben\t2c\nLane, Cleo\t2c", [*BOTH, "Cleo"]),
        ("last_name,first_name\nLane,Ada\nHill,Ben", BOTH),
        ("Legal Surname\tLegal Forename\nLane\tAda\nHill\tBen", BOTH),
        ("al1,Ada,Lane\nbh2,Ben,Hill", BOTH),
    ],
)
def test_a_school_export_gives_the_same_names_pasted_and_as_a_file(text, expected):
    assert names(text) == kept(survey(text.encode("utf-16"))) == expected
