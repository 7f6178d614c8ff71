import pytest

from hayloft.classroom.class_list import read_class
from hayloft.protocol.refusal import Refusal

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
        ("Ada Lane\nAda Hill\nAda Lane\nBen Hill", ["Ada L.", "Ada H.", "Ben"]),
        ("Ada Lane\nAda Lee\nAda Hill", ["Ada La.", "Ada Le.", "Ada H."]),
        ("Ada\nAda\nBen K.\nCleo P", ["Ada", "Ada 2", "Ben K.", "Cleo"]),
        ("Ada Miller\nAda Mills", ["Ada", "Ada 2"]),
        ("12\n--\n", []),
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
