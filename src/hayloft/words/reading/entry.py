"""From one word, with whatever splits and counts stand beside it, to an entry."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from hayloft.engine.errors import quoted
from hayloft.words.reading.articles import ARTICLE
from hayloft.words.reading.cards import without_grammar
from hayloft.words.reading.misreads import is_garbled
from hayloft.words.reading.problems import BadRow
from hayloft.words.syllables import fit, suggest
from hayloft.words.wordlist import MOST_LETTERS, MOST_SYLLABLES, Entry

_DASH = re.compile("[\u2010-\u2015\u2212]")
_MARK = re.compile(r" ?[·•∙⋅‧・|¦/\\_*~+=]+ ?|(?<=\w)\.(?=\w)")
_BULLET = re.compile(r"^(?:[-•·*▪●○◦‣■□☐✓✔➢►>\uf0b7\uf0a7]+ ?|\(?\d+(?:[.):]+ ?| - | )(?=\D)|[a-z]\) )")
_COUNT = r"(\d+)(?:[.,]0+)?(?: ?(?:x|syl\w*|sil\w*)\.?)?"
_COUNT_AFTER = re.compile(
    rf"(?=.*[^\W\d])(.*?[^ :=,;|-])(?:[ :=,;|-]*[(\[] ?{_COUNT} ?[)\]]|[ :=,;|-]+{_COUNT})", re.I
)
_NO_VALUE = re.compile(r"[-–—?]+|n/?a", re.I)
_QUOTES = '"„“”«»‚‘ '
_REAL_HYPHENS = re.compile(
    r"(?:yo-yo|jo-jo|hip-hop|ping-pong|tic-tac-toe|tik-tak|flip-flop|hula-hoop|merry-go-round|walkie-talkie"
    r"|jack-in-the-box|jack-o['’]?-lantern|hot-dog|e-(?:mail|book|bike)|ice-(?:cream|skat(?:e|ing)|lolly|cube)"
    r"|roller-(?:skat(?:e|ing)|coaster)|hide-and-seek|peek-a-boo|teeter-totter|forget-me-not|go-[ck]art"
    r"|pom-pom|choo-choo|bye-bye|night-light|jump-rope|teddy-bear|guinea-pig|yum-yum|tick-tock|ding-dong"
    r"|upside-down|inside-out|thank-you|grown-up|dress-up|push-up|sit-up|pop-up|high-five|double-decker"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty-(?:one|two|three|four|five|six|seven|eight|nine))s?"
)


class Item(NamedTuple):
    row: int
    word: str
    beside: list[str]
    """Its splits and counts."""


def letters(text: str) -> str:
    """What two spellings of one word have in common."""
    text = text.casefold()
    if text.isascii():
        return re.sub("[^a-z]+", "", text)
    return "".join(c for c in text if unicodedata.category(c)[0] in "LM")


def as_count(cell: str) -> int | None:
    found = re.fullmatch(rf"['(]?{_COUNT}[.)]?", cell, re.I)
    return int(found[1]) if found else None


def has_marks(text: str) -> bool:
    return bool(re.search(r"\w ?[-·] ?\w", _marked(text)))


def without_bullet(cell: str) -> str:
    return _BULLET.sub("", _DASH.sub("-", cell))


def _marked(text: str) -> str:
    """Every kind of dash becomes a hyphen, and every other mark between syllables a dot."""
    return _MARK.sub("·", re.sub(" ?-+ ?", "-", _DASH.sub("-", text)))


def _parts(text: str) -> list[str]:
    return [part for part in re.split("[-· ]", text) if letters(part)]


def _bare(text: str) -> str:
    """Without quotes, emoji and closing punctuation."""
    text = "".join(c for c in text if c < "\u2300" or c == "\ufffd" or not _is_picture(c))
    text = re.sub(r"(?<!\S)\u200d+|\u200d+(?!\S)", "", text)
    text = text.strip(_QUOTES).rstrip(".,;!…").strip(_QUOTES)
    return text[1:].rstrip("'’") if text.startswith("'") else text


def _is_picture(c: str) -> bool:
    return unicodedata.category(c) in ("So", "Sk") or c == "\ufe0f"


def take_apart(cell: str) -> tuple[str, list[str]]:
    """The word, and the count or split that follows it in the same cell."""
    text, given = _bare(without_grammar(without_bullet(cell))), []
    if found := _COUNT_AFTER.fullmatch(text):
        text, given = _bare(found[1]), [found[2] or found[3]]
    spelt = letters(text)
    if spelt != spelt[: len(spelt) // 2] * 2 or len(spelt) > 2 * MOST_LETTERS:
        return text, given
    for gap in re.finditer(r"[ :=(\[]+(?:- )?", text):
        word, split = text[: gap.start()], text[gap.end() :].rstrip(")]")
        if "-" in gap[0] and re.fullmatch(r"(?i)\w[aeiou]", word):
            break  # ma - ma
        if letters(word) == letters(split) and not has_marks(word) and (has_marks(split) or gap[0] != " "):
            return word, [split, *given]
    return text, given


def _check_spelling(word: str) -> None:
    if "\n" in word:
        raise BadRow("ambiguous", "the cell has several lines; give each word a row of its own")
    if is_garbled(word):
        raise BadRow("not_a_word", "some letters were lost in saving; save the list as UTF-8 or XLSX")
    if not any(map(str.isalpha, word)):
        raise BadRow("not_a_word", "there is no word in this row")
    if len(word.replace("·", "").replace("-", "")) > MOST_LETTERS:
        raise BadRow("not_a_word", f"a word may have at most {MOST_LETTERS} letters")
    for c in word:
        if unicodedata.category(c)[0] not in "LM" and c not in " -·'’.\u200c\u200d":
            raise BadRow("not_a_word", f"{quoted(c)} is not a letter")


def _guess(word: str, language: str) -> int:
    """0 if there is no suggestion."""
    return len(suggest(word, language) or ())


def has_real_hyphens(text: str, language: str) -> bool:
    """As in T-shirt, U-Bahn and Mund-Nasen-Schutz."""
    parts = text.split("-")
    if _REAL_HYPHENS.fullmatch(text.lower()):
        return True
    if len(parts[0]) == 1 and parts[0].lower() in "bcdfghjklmnpqrstvwxz":
        return True
    capitals = all(part[:1].isupper() for part in parts) and not text.isupper()
    return capitals and (len(parts[0]) == 1 or any(_guess(part, language) > 1 for part in parts))


def _read_word(text: str, language: str, counts: list[int]) -> tuple[str, list[str] | None]:
    """The word as it is spelt, and the split that is written into it."""
    if "·" in text:
        word = text.replace("·", "")
    elif "-" not in text or has_real_hyphens(text, language):
        return text, None
    else:
        word = text.replace("-", "")
    parts = _parts(text)
    missing = 0 if len(parts) in counts else _guess(word, language) - len(parts)
    uncut = any(" " in text and _guess(piece, language) > 1 for piece in text.split() if not has_marks(piece))
    if missing > 0 and uncut:
        raise BadRow("ambiguous", "only a part of the phrase is split; split all of it, or none")
    long_part = any(len(part) > 4 and _guess(part, language) > 1 for part in parts)
    if "·" not in text and long_part and missing > 0:
        raise BadRow("ambiguous", "the hyphen may be spelling or a split; mark every syllable with · or |")
    return word, _read_split(word, text)


def _read_split(word: str, cell: str) -> list[str]:
    """`word` cut where `cell` is cut. The word keeps its own capitals and apostrophes."""
    parts = _parts(_marked(_bare(cell)).replace(",", "·").replace("\n", " "))
    article = ARTICLE.match(word)
    if article and letters("".join(parts)) == letters(word[article.end() :]):
        parts = re.findall("(?i)ei(?=ne)|\\S+", article[0]) + parts
    if letters("".join(parts)) != letters(word):
        raise BadRow("bad_split", f"{quoted(cell)} is neither a count nor a split of this word")
    rest, cut = re.sub("[- ]", "", word), []
    for part in parts:
        end = max(n for n in range(len(rest) + 1) if len(letters(rest[:n])) <= len(letters(part)))
        cut.append(rest[:end])
        rest = rest[end:]
    if rest or not all(cut):
        raise BadRow("bad_split", f"{quoted(cell)} is not a split of this word")
    return cut


def make_entry(cell: str, beside: Sequence[str], language: str) -> Entry:
    """Raises BadRow."""
    text, given = take_apart(cell)
    given += [value for value in beside if not _NO_VALUE.fullmatch(value)]
    if not given and re.fullmatch(r"[^-]*\w{4} - \w{4}[^-]*", text):
        raise BadRow("ambiguous", "is this a split, or a word and a note? Write a split without spaces")
    text = _marked(text).strip("-·").removesuffix("?")
    _check_spelling(text)
    counts, written = [], []
    for value in given:
        if (count := as_count(value)) is not None:
            counts.append(count)
        elif not letters(value):
            raise BadRow("bad_count", f"{quoted(value)} is not a whole number from 1 to {MOST_SYLLABLES}")
        else:
            split, more = take_apart(value)
            written.append(split)
            counts += [count for count in map(as_count, more) if count is not None]
    if "·" not in text and any(len(_parts(_marked(value))) > len(_parts(text)) for value in written):
        word, own = text, None  # the finer split beside it shows that any hyphen is spelling
    else:
        word, own = _read_word(text, language, counts)
    if len(word) > MOST_LETTERS:
        raise BadRow("not_a_word", f"a word may have at most {MOST_LETTERS} letters")
    splits = [own] if own else []
    for value in written:
        cut = _read_split(word, value)
        if len(cut) > len(_parts(word)) or _guess(word, language) <= len(cut) or len(cut) in counts:
            splits.append(cut)
        elif not (counts or own):
            raise BadRow("ambiguous", f"{quoted(value)} has no marks; split it, or give its count")
    return _settle(word, splits, counts, language)


def _settle(word: str, splits: list[list[str]], counts: list[int], language: str) -> Entry:
    if language == "pl":  # the prepositions w and z are said with the next syllable
        splits = [re.sub(r"(?i)(?<!\S)([wz]) ", r"\1", " ".join(split)).split() for split in splits]
    most = min(MOST_SYLLABLES, sum(map(str.isalpha, word)))
    for count in (*counts, *map(len, splits)):
        if not 1 <= count <= most:
            raise BadRow("bad_count", f"{count} syllables cannot be right; this word may have 1 to {most}")
    if len({*counts, *map(len, splits)}) > 1:
        said = [f"the split {'-'.join(split)} has {len(split)}" for split in splits]
        raise BadRow("disagree", ", but ".join([*said, *(f"the count is {count}" for count in counts)]))
    if splits:
        return Entry(word, splits[0])
    if counts:
        return Entry(word, fit(word, counts[0], language))
    guess = suggest(word, language)
    if not guess:
        raise BadRow("needs_split", "there are no suggestions in this language; give a split or a count")
    if len(guess) > MOST_SYLLABLES:
        raise BadRow("not_a_word", f"a word or phrase may have at most {MOST_SYLLABLES} syllables")
    if len(word.split()) > 4:
        raise BadRow("ambiguous", "is this one phrase? Give its count, or give each word a row of its own")
    return Entry(word, guess, guessed=True)
