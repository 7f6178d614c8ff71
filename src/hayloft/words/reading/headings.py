"""The words that name a column or mark a title. Any language's are known in a list of any other."""

import re
import unicodedata
from typing import Literal

Role = Literal["word", "syllables", "other"]
"""A column of syllables may hold splits, counts or both."""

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
)
_TITLE = re.compile(
    r"\b(words|list|week|class|year|grade|unit|lesson|group|spellings?|vocabulary|syllables"
    r"|slowa|slowka|slow|wyrazy|wyrazow|lista|tydzien|tygodnia|klasa|grupa|lekcja|sylaby"
    r"|\w*worter|\w*liste|woche|kw|klasse|gruppe|lektion|wortschatz|silben)\b"
)
_GROUP = re.compile(r"(?:words )?(\d) ?(syllables?|sylab\w*|silben?|silbig\w*)( words| worter)?")


def _plain(text: str) -> str:
    """Small letters without accents, and digits; everything else is one space."""
    text = unicodedata.normalize("NFD", text.casefold().replace("ł", "l"))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", text)))


def role(cell: str) -> Role | None:
    if len(cell) > 80:
        return None
    name = _plain(re.sub(r"\(.*?\)", "", cell))
    if re.fullmatch(r"(syllable|sylaba|silbe) 1", name):
        return "syllables"
    if re.search(r"\(\d+\)", cell) or re.search(r"\d", name):
        return None
    if all(_WORD.fullmatch(_plain(part)) for part in re.split(r"/| or | lub | oder ", cell)):
        return "word"
    if _WORD.fullmatch(name):
        return "word"
    if _SYLLABLES.search(name) or _COUNT.fullmatch(name):
        return None if re.search(r"\b(first|last|pierwsza|ostatnia|erste|letzte)\b", name) else "syllables"
    return "other" if _OTHER.fullmatch(name) or cell.strip() == "#" else None


def group(cell: str) -> str | None:
    """The count in a heading such as "2 syllables"."""
    found = _GROUP.fullmatch(_plain(cell))
    return found[1] if found else None


def names_a_list(text: str) -> bool:
    """True of "Week 3", "Owoce:" and "Wörter der Woche"."""
    words = _plain(text).split()
    if text.rstrip("_.… ").endswith(":") or text.startswith("#") or re.search(r"\d{4}|\d\.\d+\.", text):
        return True
    return (" " in text and bool(_TITLE.search(" ".join(words)))) or _plain(text) in (
        "wortliste",
        "worterliste",
    )
