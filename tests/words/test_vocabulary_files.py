"""Vocabulary and flashcard files: pairs, translations and the marks around a word."""

import pytest

from hayloft.words.reading import BadList, read_list
from tests.words.files import xlsx


def read(text, language, **answers):
    return read_list(text.encode() if isinstance(text, str) else text, language, **answers)


def told(text, language, **answers):
    """Each word, split if the teacher split it; then each problem's row and code; then each remark."""
    reading = read(text, language, **answers)
    words = [entry.word if entry.guessed else "·".join(entry.syllables) for entry in reading.entries]
    problems = [f"{problem.row}:{problem.code}" for problem in reading.problems]
    return ", ".join([*words, *problems, *(f"({remark.code})" for remark in reading.remarks)])


@pytest.mark.parametrize(
    "mark", ["|", " | ", "||", "=", " = ", " - ", " – ", "/", ": ", " -> ", " → ", "\t", ";"]
)
def test_of_a_pair_the_word_in_the_lists_language_is_read(mark):
    remark = "(column)" if mark in "\t;" else "(pairs)"
    for language, own in (("pl", ["ser", "żaba", "małpa"]), ("de", ["Brot", "Löwe", "Ziege"])):
        pairs = list(zip(own, ["bread", "lion", "monkey"], strict=True))
        for order in (1, -1):
            text = "\n".join(mark.join(pair[::order]) for pair in pairs)
            assert told(text, language) == ", ".join([*own, remark]), text
            assert told(text, "en") == f"bread, lion, monkey, {remark}", text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "man/men\nchild/children\nlemon", "man, men, child, children, lemon"),
        ("en", "hot - cold\nhappy - angry", "1:ambiguous, 2:ambiguous"),
        ("pl", "ser|cheese\ndom|house", "ser, dom, (pairs)"),
        ("de", "Brot-bread\nZiege-goat\nTiger-tiger", "1:ambiguous, 2:ambiguous, 3:ambiguous"),
        ("en", "ba|na|na\nle|mon\ntiger|lion", "ba·na·na, le·mon, 3:ambiguous"),
        ("pl", "ża-ba|frog\nmał-pa|monkey", "ża·ba, mał·pa, (pairs)"),
        ("de", "Englisch - Deutsch\nbread - Brot\nhen - Huhn", "Brot, Huhn, (pairs)"),
        ("en", "cam-era\nlem/on\nfam|ily", "cam·era, lem·on, fam·ily"),
        ("de", "Möh – re", "Möh·re"),
        ("de", "Ha - se\nFrüh - stück\nBa - na - ne\nMa - ma", "Ha·se, Früh·stück, Ba·na·ne, Ma·ma"),
        ("pl", "mu|zeum\nkot|let\nma|li|na\nża|ba", "mu·zeum, kot·let, ma·li·na, ża·ba"),
        ("pl", "żaba|ża-ba\nser|1", "ża·ba, ser"),
        ("en", "ice-skates\nroller-skate\npan-cake", "ice-skates, roller-skate, pan·cake"),
        ("en", "to;ma;to\nlem;on\nfig", "to·ma·to, lem·on, fig, (joined)"),
        ("pl", "ma;li;na\nża;ba\nko;za", "ma·li·na, ża·ba, ko·za, (joined)"),
        ("en", "go,to\nat,on\nup,we", "go, at, up, 1:ambiguous"),
        ("en", "fig,lemon\nplum,melon\npear,lemon", "fig, plum, pear, 1:ambiguous"),
        ("en", "fig,fruit\nplum,fruit\nhen,bird\nowl,bird", "fig, plum, hen, owl, (column)"),
        ("pl", "English,po polsku\nfrog,żaba", "żaba"),
        ("en", "Deutsch;Silben;Word (English)\nZiege;2;goat", "goat"),
        ("de", "Deutsch;Silben;Word (English)\nZiege;2;goat", "Zie·ge"),
        ("pl", "Deutsch;Englisch\nZiege;goat", "Ziege, 1:ambiguous"),
        ("de", "Tiere:\nGenus;Substantiv;Mehrzahl\ndie;Ziege;Ziegen", "Ziege"),
        ("de", "Question,Answer\ngoat,Ziege\nlion,Löwe", "Ziege, Löwe, (column)"),
        ("en", "up,down\nfront,back", "up, front, 1:ambiguous"),
        ("en", "cat,noun\nrun,verb", "cat, run, 1:ambiguous"),
        ("en", "English\nPolish\nGerman", "English, Polish, German"),
        ("en", "1 syllable,,2 syllables\ncat,fire,lion", "cat, fire, li·on"),
        (
            "de",
            "Ziege&nbsp;\n<i>L&ouml;we</i>\nBrot[sound:b.mp3]\nEi<br>Huhn",
            "Ziege, Löwe, Brot, 4:ambiguous",
        ),
        (
            "de",
            "#separator:Pipe\n#deck column:1\nTiere|Ziege|goat\nEssen|Brot|bread",
            "Ziege, Brot, (column)",
        ),
        ("de", "der Stuhl, ¨-e\ndas Kind, -er\ndas Messer, -", "der Stuhl, das Kind, das Messer, (articles)"),
        ("de", "Hose (-n)\n(sich) waschen\nBall (m)", "Hose, waschen, Ball"),
        ("de", "Wort;Silben\ndie Ziege;Zie-ge", "die·Zie·ge, (articles)"),
    ],
)
def test_a_file_is_read_or_asked_about(language, text, expected):
    assert told(text, language) == expected


def test_the_teacher_says_what_a_mark_means():
    text = "hot - cold\nhappy - angry\nfig"
    question = read(text, "en").marks
    assert (question.example, question.sides, question.meaning) == ("hot - cold", ["hot", "cold"], None)
    assert told(text, "en", marks="first") == "hot, happy, fig"
    assert told(text, "en", marks="second") == "cold, angry, fig"
    assert told(text, "en", marks="both") == "hot, cold, happy, angry, fig"
    assert told("meer|kit", "en", marks="syllables") == "meer·kit"
    assert read(text, "en", marks="both").marks.meaning == "both"


def test_the_teacher_points_at_columns():
    text = "fig,lemon\nplum,melon"
    asked = read(text, "en")
    assert asked.columns_in_doubt
    assert [(c.number, c.cells, c.chosen) for c in asked.columns] == [
        (1, ["fig", "plum"], True),
        (2, ["lemon", "melon"], False),
    ]
    assert told(text, "en", columns=[1]) == "fig, plum"
    assert told(text, "en", columns=[2, 1]) == "fig, lemon, plum, melon"
    assert told("fire,1,lion,2\nhour,1,tiger,2", "en", columns=[1, 3]) == "fire, li·on, hour, ti·ger"
    assert told(xlsx([["Nomen", "Plural"], ["Ziege", "Ziegen"]]), "de", columns=[2]) == "Ziegen"
    with pytest.raises(BadList, match="no words in column 5"):
        read(text, "en", columns=[5])


def test_articles_are_kept_and_pointed_out_until_they_are_dropped():
    book = xlsx([["die Zie-ge, -n"], ["eine Hose"], ["der See"], ["die See"], ["Diener"]])
    reading = read(book, "de")
    assert reading.title is None and not reading.problems
    assert reading.remarks[0].words == ["die Ziege", "eine Hose", "der See", "die See"]
    assert told(book, "de", drop_articles=True) == "Zie·ge, Hose, See, Diener"
