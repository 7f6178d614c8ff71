"""The English cases need the dictionary's table, which the page's build writes."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hayloft.engine.errors import HayloftError
from hayloft.words import library
from hayloft.words.syllables import english, fit, is_known, suggest
from hayloft.words.syllables.spelling import VOWEL
from hayloft.words.syllables.stems import stems

SPLITS = {
    "en": """ba-na-na to-ma-to lem-on ti-ger ap-ple ta-ble chick-en el-e-phant pine-ap-ple wa-ter-mel-on
        but-ter-fly grass-hop-per ham-ster li-on pi-a-no qui-et jump-ing run-ning box-es grapes whale rhy-thm
        hedge-hog pen-guin cook-ie did-n't ca-fé T-V di-no-saur""",
    "pl": """o-gó-rek Ma-ryś-ce di-no-zaur wi-no-gro-no jabł-ko wie-wiór-ka chrząszcz au-to Eu-ro-pa na-u-ka
        na-u-czy-ciel mu-ze-um Ma-te-usz lek-cja ku-ku-ry-dza sa-mo-chód ko-a-la Zo-sia Za-żółć""",
    "de": """A-na-nas I-gel Mu-se-um Süß-kar-tof-fel Ap-fel Zu-cker Kir-sche Ze-bra Erd-bee-re Ei-er Feu-er
        Qual-le Zwie-bel Fa-mi-li-e Fe-ri-en I-de-en The-a-ter Blei-stift viel-leicht ver-dient be-ei-len
        Schmet-ter-ling Ka-kao Sta-tion""",
}


@pytest.mark.parametrize("language", SPLITS)
@pytest.mark.parametrize("written", [str, str.upper, lambda text: unicodedata.normalize("NFD", text)])
def test_words_are_cut_as_they_are_said_in_any_case_or_form(language, written):
    splits = [written(split) for split in SPLITS[language].split()]
    assert ["-".join(suggest(split.replace("-", ""), language)) for split in splits] == splits


KINDS = {
    (
        "en",
        "compounds",
    ): "bath-room toad-stool ant-eat-er sweet-heart ev-ery-one pass-word land-scape",
    ("en", "prefixes"): "a-while a-stray be-ware re-wind pre-school un-a-ble dis-ap-pear re-o-pen with-in",
    ("en", "suffixes"): "drop-let duck-ling home-less teach-er paint-ed",
    ("en", "no joint"): "cor-ner of-fer pan-ther u-ni-corn ho-ping",
    ("en", "stresses"): "noo-dle ti-tle fa-ther dra-ma e-lev-en po-si-tion de-cide",
    ("en", "counts"): "fire-side fire-wood coy-o-tes a-nem-o-nes ses-a-me",
    (
        "de",
        "compounds",
    ): "See-stern Blatt-laus Schnee-eu-le Gum-mi-stie-fel Back-o-fen Was-ser-eis",
    ("de", "links"): "Ge-burts-tag Lieb-lings-tier Pup-pen-e-cke Hun-de-na-se Mor-gen-stern Ba-de-an-zug",
    ("de", "one known half"): "Quarz-uhr Zirp-stab Stern-quorz",
    ("de", "prefixes"): "auf-es-sen um-ar-men be-ob-ach-ten ent-de-cken Ur-o-ma berg-auf ver-ste-cken",
    ("de", "suffixes"): "Häs-chen Gläs-chen Fläsch-chen Ent-lein Tisch-ler",
    (
        "de",
        "no joint",
    ): "Ta-schen Men-schen tech-ni-schen Zau-be-rei Bä-cke-rei Ar-gu-ment Bein-bruch",
    ("de", "hiatus"): "Flug-sau-ri-er Fe-ri-en-haus Ser-bi-en Kar-ri-e-re na-iv Kli-ma-an-la-ge",
    ("de", "loans"): "Son-nen-creme ein-cre-men Snow-board Ba-guettes Toi-let-ten-pa-pier Soft-ware",
    (
        "pl",
        "prefixes",
    ): "przed-szko-lak pod-jazd roz-mo-wa bez-o-woc-ny za-mknąć naj-mniej-szy o-twar-ty",
    ("pl", "compounds"): "dro-go-wskaz pół-księ-życ trój-kąt gwiaz-do-zbiór",
    ("pl", "no joint"): "po-dróż po-dwór-ko na-dzie-ja o-bra-zek o-dzież pocz-ta pol-ska",
    ("pl", "r and z"): "mar-znąć za-mar-zły ma-rze-nie ta-rzać",
}


@pytest.mark.parametrize(("language", "kind"), KINDS)
def test_words_are_cut_at_their_joints_and_nowhere_else(language, kind):
    splits = KINDS[language, kind].split()
    assert ["-".join(suggest(split.replace("-", ""), language)) for split in splits] == splits


@pytest.mark.parametrize("language", SPLITS)
@pytest.mark.parametrize("written", [str, str.lower])
def test_the_librarys_splits_come_first(language, written):
    for thing in library.things(language):
        assert suggest(written(thing.text), language) == list(map(written, thing.syllables))


@pytest.mark.parametrize("language", SPLITS)
def test_every_listed_stem_can_be_cut_into_parts_with_a_vowel(language):
    for stem in stems(language):
        parts = suggest(stem, language)
        assert "".join(parts) == stem
        assert len(parts) == 1 or all(re.search(f"{VOWEL}|[lm]$", part) for part in parts), parts


@pytest.mark.parametrize("language", SPLITS)
def test_a_very_long_word_is_still_cut(language):
    word = "podhausbed" * 200
    assert "".join(suggest(word, language)) == word


@pytest.mark.parametrize(
    ("word", "language", "known"),
    [
        ("Camera", "en", True),
        ("mummom", "en", False),
        ("Möhren", "de", True),
        ("krowa", "pl", True),
        ("Hunddog", "de", False),
    ],
)
def test_a_known_word_is_told_from_two_run_together(word, language, known):
    assert is_known(word, language) is known


@pytest.mark.parametrize(
    ("phrase", "language", "split"),
    [
        ("ice cream", "en-GB", "ice cream"),
        (" Teddy-bear! ", "EN_us", "Ted dy bear!"),
        ("didn’t", "en", "did n’t"),
        ("w lesie", "pl-PL", "wle sie"),
        ("kot z bajki", "pl", "kot zbaj ki"),
        ("„rote Bete“", "de-AT", "„ro te Be te“"),
    ],
)
def test_phrases_lose_only_their_spaces_and_hyphens(phrase, language, split):
    assert suggest(phrase, language) == split.split()


@pytest.mark.parametrize(("word", "count"), {"recipe": 3, "business": 2, "naked": 2, "colonel": 2}.items())
def test_the_dictionary_overrules_english_spelling(word, count):
    assert len(suggest(word, "en")) == count


@pytest.mark.parametrize("split", ["snor-gle", "flib-ber-ty", "bridge-heads", "re-armed", "zib-bled"])
def test_english_words_that_the_dictionary_lacks_are_guessed(split):
    assert "-".join(suggest(split.replace("-", ""), "en")) == split


def test_other_languages_get_no_suggestion():
    assert suggest("manzana", "es") is None


@pytest.mark.parametrize(
    ("word", "language", "split"),
    [
        ("chocolate", "en", "choc o late"),
        ("chocolate", "en", "choco late"),
        ("bedroom", "en", "bed room"),
        ("Station", "de", "Sta ti on"),
        ("Bergstation", "de", "Berg sta ti on"),
        ("Eiscreme", "de", "Eis cre me"),
        ("dinozaur", "pl", "di no za ur"),
        ("manzana", "es", "man za na"),
        ("молоко", "ru", "мо ло ко"),
        ("りんご", "ja", "り ん ご"),
        ("pomme de terre", "fr", "pomme de terre"),
        ("ice cream", "en", "icecream"),
    ],
)
def test_a_teachers_count_is_cut_near_the_syllables(word, language, split):
    assert fit(word, len(split.split()), language) == split.split()


def test_impossible_requests_name_their_cause():
    with pytest.raises(HayloftError, match="too few letters for 4"):
        fit("it's", 4, "en")
    with pytest.raises(HayloftError, match="at least one"):
        fit("cat", 0, "en")
    with pytest.raises(HayloftError, match="no letters"):
        suggest(" - ", "de")


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.text("aeiouyäąqgltsmnchrwzİßE' -\u0301\t7.🐄яり", max_size=20),
    st.sampled_from(["en", "pl", "de", "fi"]),
)
def test_any_text_keeps_its_letters_at_every_count(text, language):
    word = f"{text}s"
    letters = re.sub(r"[\s\-‐‑]", "", word)
    for count in range(1, sum(map(str.isalnum, word)) + 1):
        parts = fit(word, count, language)
        assert (len(parts), "".join(parts), all(parts)) == (count, letters, True)
    if language != "fi":
        parts = suggest(word, language)
        assert ("".join(parts), all(parts)) == (letters, True)


def test_a_missing_table_is_an_error_for_english_suggestions_only(monkeypatch, tmp_path):
    monkeypatch.setattr(english, "TABLE", tmp_path / "missing.gz")
    with pytest.raises(HayloftError, match="build the page"):
        suggest("melody", "en")
    assert fit("basis", 2, "en") == ["ba", "sis"]
    assert fit("tiger", 2, "en") == ["ti", "ger"]
    assert suggest("Igel", "de") == ["I", "gel"]


def test_both_licences_ship_beside_the_table():
    text = english.TABLE.with_name("english-syllables.licence.txt").read_text("utf-8")
    assert "Carnegie Mellon University" in text
    assert "ISC License" in text
