"""The English cases need the built page, which holds the dictionary's table."""

import codecs
import io
import unicodedata
from pathlib import Path

import msgspec
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hayloft.words.reading import BadList, read_list
from hayloft.words.wordlist import Entry
from tests.words.files import ods, ods_row, packed, xlsx

SAMPLES = Path(__file__).parents[2] / "docs" / "samples"
LISTS = {
    "pl": (
        "polish",
        "cp1250",
        "ser 1, miód 1, jabłko 2, żółw 1, gruszka 2, "
        "ogórek 3, truskawka 3, winogrono 4, pomarańcza 4, lokomotywa 5",
    ),
    "de": (
        "german",
        "cp1252",
        "Brot 1, Nuss 1, Käse 2, Möhre 2, Igel 2, "
        "Ananas 3, Gemüse 3, Süßkartoffel 4, Schokolade 4, Wassermelone 5",
    ),
    "en": (
        "english",
        "cp1252",
        "bread 1, plum 1, lemon 2, carrot 2, ice cream 2, "
        "banana 3, tomato 3, watermelon 4, avocado 4, hippopotamus 5",
    ),
}


def told(data, language):
    """Each word and count, with ? for a guess; then each problem's row and code."""
    reading = read_list(data.encode() if isinstance(data, str) else data, language)
    words = [f"{e.word} {len(e.syllables)}{'?' * e.guessed}" for e in reading.entries]
    return ", ".join(words + [f"{p.row}:{p.code}" for p in reading.problems])


def tables(rows):
    """The same rows, laid out in people's ways."""
    yield rows
    yield rows[1:]
    yield [row[::-1] for row in rows]
    yield [row[::-1] for row in rows[1:]]
    yield [[cell.upper() for cell in rows[0]], *rows[1:], *rows[2:4]]
    yield [["Owoce", ""], ["", ""], *rows[:4], ["", ""], *rows[4:]]
    yield [["Klasse 1b", ""], *rows[1:]]
    yield [[f"\xa0{cell} " for cell in row] for row in rows]
    yield [[unicodedata.normalize("NFD", cell) for cell in row] for row in rows]
    yield [[str(n or "Nr."), *row, "ok" if n else "Notes"] for n, row in enumerate(rows)]
    yield [["", str(n), *row] for n, row in enumerate(rows[1:], 1)]
    yield [[word, f"{count}.0" if count.isdigit() else count] for word, count in rows]


@pytest.mark.parametrize("language", LISTS)
def test_a_sample_reads_the_same_however_it_is_saved(language):
    name, code_page, expected = LISTS[language]
    text = (SAMPLES / f"{name}.csv").read_text("utf-8").replace(",", ";")
    rows = [line.split(";") for line in text.splitlines()]
    typed = "\n".join(f"{n}. {s if '-' in s else f'{w} ({s})'}" for n, (w, s) in enumerate(rows[1:], 1))
    copies = ["sep=;\n" + text, "\n".join(",".join(f'"{cell}"' for cell in row) for row in rows)]
    older = {"pl": ["iso8859_2", "mac_latin2", "cp852"], "de": ["mac_roman", "cp850"], "en": []}[language]
    for source in (text, typed):
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", code_page, *older):
            copies += [source.replace("\n", end).encode(encoding) for end in ("\n", "\r\n", "\r")]
        copies.append(codecs.BOM_UTF16_BE + source.encode("utf-16-be"))
    for table in tables(rows):
        copies += ["\n".join(mark.join(row) for row in table) for mark in (",", ", ", ";", "\t")]
        copies.append(xlsx([[float(cell) if cell.isdigit() else cell for cell in row] for row in table]))
        copies.append(ods(*map(ods_row, table)))
    copies.append(xlsx([["Please read these aloud at home"]], rows[:5], [rows[0], *rows[5:]]))
    for copy in copies:
        assert told(copy, language) == expected, copy


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "banana, lemon, ice cream", "banana 3?, lemon 2?, ice cream 2?"),
        ("en", "• to·ma·to\n- le|mon\n3) plum: 1\nkiwi (ki-wi)", "tomato 3, lemon 2, plum 1, kiwi 2"),
        (
            "en",
            "T-shirt\nyo-yo\nmother-in-law\nplum - fruit",
            "T-shirt 2?, yo-yo 2?, 3:ambiguous, 4:ambiguous",
        ),
        ("en", "word,split\ncat,cat\nbanana,banana\nlemon,me-lon", "cat 1, 3:ambiguous, 4:bad_split"),
        (
            "en",
            "word,split,count\nbanana,ba-na-na,2\nfig,,0\nkiwi,,2.5",
            "2:disagree, 3:bad_count, 4:bad_count",
        ),
        ("en", "fire\nFire 1\nfire 2\nR2D2", "Fire 1, 3:conflict, 4:not_a_word"),
        ("en", "banana,1\nlemon,2\nplum,3", "banana 3?, lemon 2?, plum 1?"),
        ("en", "plum,1\nlemon,2\nbanana,3", "plum 1, lemon 2, banana 3"),
        ("en", "plum,4\nlemon,1\nfig,2", "plum 1?, lemon 2?, fig 1?, 1:ambiguous"),
        ("en", "banana,lemon\nplum,kiwi", "banana 3?, plum 1?, 1:ambiguous"),
        ("en", "cat\ndog\nword\nfish", "cat 1?, dog 1?, word 1?, fish 1?"),
        ("en", '"banana\nlemon', "banana 3?, lemon 2?"),
        ("en", "1 syllable,2 syllables\ncat,fire", "cat 1, fire 2"),
        ("en", "lemon\tle\tmon\nbanana\tba\tna\tna", "lemon 2, banana 3"),
        ("pl", "biało-czerwony\nbia·ło-czer·wo·ny\nw do-mu", "biało-czerwony 5, w domu 2, 1:ambiguous"),
        ("pl", "czerwone jabł-ko\njab?ko\nmu-zeum", "muzeum 2, 1:ambiguous, 2:not_a_word"),
        ("pl", "PÓŁKA".encode("cp1250"), "1:not_a_word"),
        ("pl", "żółw\n".encode() + "gęś".encode("cp1250"), "żółw 1?, 2:not_a_word"),
        ("de", "jabłko\nKäse".encode("cp1250"), "Käse 2?, 1:not_a_word"),
        ("de", "U-Bahn\nSÃ¼ÃŸ\nFa-mi-li-e", "U-Bahn 2?, Familie 4, 2:not_a_word"),
        ("de", ";Silben\nApfel;2\nß;2", "Apfel 2, 3:bad_count"),
        ("de", "der;Apfel\ndie;Birne", "Apfel 2?, Birne 2?"),
        ("de", "Obst\n\nApfel\nBirne", "Apfel 2?, Birne 2?, 1:ambiguous"),
        ("fr", "mot;syllabes\npomme;1\nba-nane\ncerise", "pomme 1, banane 2, 4:needs_split"),
    ],
)
def test_rows_are_read_or_named_with_the_reason(language, text, expected):
    assert told(text, language) == expected


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"a" * (2 * 2**20 + 1), "too_large"),
        (lambda: b"kot," * 5000, "too_large"),
        (lambda: (b"kot," * 300 + b"\n") * 2, "too_large"),
        (lambda: b"kot\n" * 10_001, "too_large"),
        (lambda: packed({"xl/workbook.xml": " " * 11 * 2**20}), "too_large"),
        (lambda: packed({"xl/a.xml": '<row><c r="XFD1048576"><v>1</v></c></row>'}), "too_large"),
        (lambda: ods(ods_row(["kot"], down=10**9)), "too_large"),
        (lambda: ods(ods_row(["kot"], down=9000, across=200)), "too_large"),
        (lambda: ods(ods_row(['<text:s text:c="4000000000"/>'])), "too_large"),
        (lambda: xlsx([["kot"]])[:-200], "unreadable"),
        (lambda: packed({"word/document.xml": "<a/>"}), "unreadable"),
        (lambda: b"%PDF-1.7\n", "unreadable"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "unreadable"),
        (lambda: "słowo;sylaby\n;\n".encode(), "no_words"),
        (lambda: b"", "no_words"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_whole(make, code):
    with pytest.raises(BadList) as refusal:
        read_list(make(), "pl")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("language", "words", "encodings"),
    [
        ("pl", "mąka dąb piłka góra wiśnia źrebak koń gęś róża żaba", "cp1250 iso8859_2 mac_latin2 cp852"),
        ("de", "Äpfel öl Fuß Straße Möhre Tür Käse", "cp1252 mac_roman cp850"),
    ],
)
def test_a_file_of_one_word_is_read_rightly_or_refused_by_row(language, words, encodings):
    for word in (*words.split(), *words.upper().split()):
        for encoding in encodings.split():
            reading = read_list(f"{word}\r\n".encode(encoding), language)
            found = [entry.word for entry in reading.entries] + [each.code for each in reading.problems]
            assert found in ([word], ["not_a_word"]), (word, encoding)


def merged_xlsx(rows, *ranges):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def test_a_merged_count_is_the_count_of_each_word_beside_it():
    rows = [["count", "word"], [1, "fire"], [None, "hour"], [2, "lion"], [None, "tiger"], [None, "banana"]]
    expected = "fire 1, hour 1, lion 2, tiger 2, banana 3?"
    assert told(merged_xlsx(rows, "A2:A3", "A4:A5"), "en") == expected
    spanned = 'table:number-rows-spanned="2" office:value-type'
    lines = [ods_row([cell or "" for cell in row]) for row in rows]
    for at in (1, 3):
        lines[at] = lines[at].replace("office:value-type", spanned, 1)
    assert told(ods(*lines), "en") == expected


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ({"content.xml": b"\x93\x01", "META-INF/manifest.xml": "<m:encryption-data/>"}, "has a password"),
        ({"Index/Document.iwa": b"\0"}, "Numbers or Pages file; choose File > Export To"),
        ({"words.numbers/Index.zip": b"\0"}, "Numbers or Pages file"),
        ({"word/document.xml": "<a/>"}, "Word document; copy the list"),
    ],
)
def test_a_locked_or_foreign_file_is_refused_with_advice(parts, advice):
    with pytest.raises(BadList, match=advice):
        read_list(packed(parts), "en")


PIECES = st.sampled_from(
    [*"\n\n\n;;,\t -·|\"'().:#0123ßİw\u0301", "kot", "ma-ma", "Wort", "sylaby", "2 Silben"]
)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.lists(PIECES, max_size=30).map("".join), st.sampled_from(["pl", "de", "fr"]))
def test_any_text_gives_entries_that_spell_their_words_or_a_refusal(text, language):
    try:
        entries = read_list(text.encode(), language).entries
    except BadList as refusal:
        assert refusal.code == "no_words"
        return
    for entry in msgspec.json.decode(msgspec.json.encode(entries), type=list[Entry]):
        assert "".join(entry.syllables) == entry.word.replace(" ", "").replace("-", "")
