"""The words that name a column or mark a title. Any language's are known in a list of any other."""

import re
import unicodedata
from typing import Literal

Role = Literal["word", "syllables", "side", "other"]
"""A column of syllables may hold splits, counts or both. A side may hold the words: it is a language,
a face of a flashcard or a part of speech."""

_WORD = re.compile(
    r"((the|new|target|spelling|practice) )?(words?|phrases?|terms?|vocabulary|wordlist|word list)"
    r"|slow[oa]|slowk[oa]|wyrazy?|hasl[oa]|wyrazenie|(lern|ziel)?(wort|worter|woerter)|begriffe?|vokabeln?"
    r"|mots?|palabras?|parol[ae]|woord|slovo"
)
_SYLLABLES = re.compile(r"\b(syllab|sylab|silab|sillab)|silben?|\b(split|podzial|trennung)")
_COUNT = re.compile(r"count|claps|beats|liczba|ilosc|anzahl")
_OTHER = re.compile(
    r"no|nr|lp|l p|id|number|nummer|numer|notes?|comments?|uwagi|notatki|notiz(en)?|bemerkung(en)?|kommentar"
    r"|category|kategori[ae]|picture|obrazek|bild|artikel|translation|tlumaczenie|ubersetzung|guessed"
    r"|articles?|rodzajnik|genus|plural|mehrzahl|liczba mnoga|definitions?|definicja|meaning|znaczenie"
    r"|bedeutung|examples?|przyklad|beispiel(satz)?|sentence|zdanie|satz|tags|wortart|part of speech"
)
_SIDE = re.compile(
    r"front|back|(front|back) (side|text)|side [ab]|question|answer|(vorder|ruck|rueck)seite|frage|antwort"
    r"|przod|tyl|awers|rewers|pytanie|odpowiedz|singular|einzahl|liczba pojedyncza|nouns?|verbs?|adjectives?"
    r"|nomen|substantive?|namenwort|hauptwort|verben|adjektive?|rzeczowniki?|czasowniki?|przymiotniki?"
)
_LANGUAGES = {
    "en": "en|eng|english|englisch(es)?|angielsk[iua]e?|ang",
    "pl": "pl|polish|polnisch(es)?|polsk[iua]e?",
    "de": "de|german|deutsch(es)?|niemieck[iua]e?",
    "fr": "fr|french|franzosisch|francusk[iu]|francais",
    "es": "es|spanish|spanisch|hiszpansk[iu]|espanol",
    "it": "italian|italienisch|wlosk[iu]|italiano",
    "uk": "ukrainian|ukrainisch|ukrainsk[iu]|украінська",
    "ru": "ru|russian|russisch|rosyjsk[iu]|русскии",
    "tr": "tr|turkish|turkisch|tureck[iu]|turkce",
    "ar": "arabic|arabisch|arabsk[iu]",
    "cs": "czech|tschechisch|czesk[iu]|cestina",
    "nl": "nl|dutch|niederlandisch|niderlandzk[iu]|nederlands",
    "pt": "pt|portuguese|portugiesisch|portugalsk[iu]|portugues",
}
_LANGUAGE = re.compile("|".join(f"(?P<{code}>{names})" for code, names in _LANGUAGES.items()))
_BESIDE_A_LANGUAGE = re.compile(
    r"\b(in|auf|po|j|jezyk|words?|wort|worter|slow[oa]|slowk[oa]|translation|tlumaczenie|ubersetzung)\b"
)
_TITLE = re.compile(
    r"\b(words|list|week|class|year|grade|unit|lesson|group|spellings?|vocabulary|syllables"
    r"|slowa|slowka|slow|wyrazy|wyrazow|lista|tydzien|tygodnia|klasa|grupa|lekcja|sylaby"
    r"|\w*worter|\w*liste|woche|kw|klasse|gruppe|lektion|wortschatz|silben)\b"
)
_GROUP = re.compile(r"(?:words )?(\d) ?(syllables?|sylab\w*|silben?|silbig\w*)( words| worter)?")


def plain(text: str) -> str:
    """Small letters without accents, and digits; everything else is one space."""
    text = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", text)))


def role(cell: str) -> Role | None:
    if len(cell) > 80:
        return None
    name = plain(re.sub(r"\(.*?\)", "", cell))
    if re.fullmatch(r"(syllable|sylaba|silbe) 1", name):
        return "syllables"
    if re.search(r"\(\d+\)", cell) or re.search(r"\d", name):
        return None
    if _SIDE.fullmatch(name) or language_named(cell):
        return "side"
    if all(_WORD.fullmatch(plain(part)) for part in re.split(r"/| or | lub | oder ", cell)):
        return "word"
    if _WORD.fullmatch(name):
        return "word"
    if _SYLLABLES.search(name) or _COUNT.fullmatch(name):
        return None if re.search(r"\b(first|last|pierwsza|ostatnia|erste|letzte)\b", name) else "syllables"
    return "other" if _OTHER.fullmatch(name) or cell.strip() == "#" else None


def language_named(cell: str) -> str | None:
    """The language in a heading such as "Englisch", "po polsku" or "Word (German)"."""
    for text in (cell, re.sub(r"\(.*?\)", "", cell)):
        if found := _LANGUAGE.fullmatch(_BESIDE_A_LANGUAGE.sub("", plain(text)).strip()):
            return found.lastgroup
    return None


def group(cell: str) -> str | None:
    """The count in a heading such as "2 syllables"."""
    found = _GROUP.fullmatch(plain(cell))
    return found[1] if found else None


def names_a_list(text: str) -> bool:
    """True of "Week 3", "Owoce:" and "Wörter der Woche"."""
    words = plain(text).split()
    if text.rstrip("_.… ").endswith(":") or text.startswith("#") or re.search(r"\d{4}|\d\.\d+\.", text):
        return True
    return (" " in text and bool(_TITLE.search(" ".join(words)))) or plain(text) in (
        "wortliste",
        "worterliste",
    )
