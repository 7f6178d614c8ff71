"""Judges over a whole list whether a mark parts syllables (`kro|wa`) or two words (`krowa|cow`)."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from hayloft.engine.errors import quoted
from hayloft.words.reading.entry import Item, as_count, has_marks, has_real_hyphens, letters, take_apart
from hayloft.words.reading.headings import language_named, role
from hayloft.words.reading.languages import is_english, is_translation, own_column
from hayloft.words.reading.problems import Problem, Remark
from hayloft.words.syllables import is_known, suggest
from hayloft.words.wordlist import MOST_LETTERS

Meaning = Literal["syllables", "first", "second", "both"]
"""A mark parts the syllables of one word; or it parts words, of which these are wanted."""
_Vote = Literal["split", "likely_split", "unsure", "pair"]
_Verdict = Literal["syllables", "pairs", "doubt"]

_MARKS = {
    "→": re.compile(r"<?[-=]{1,2}>|[→⇒↔]"),
    "=": re.compile("=+"),
    "–": re.compile(r" -+|- |--+"),
    ":": re.compile(":+"),
    "/": re.compile(r"[/\\]+"),
    "|": re.compile("[|¦]+"),
    "~": re.compile("[_*~+]+"),
    "•": re.compile(" [·•] "),
    "-": re.compile("-"),
}
"""Those that part a pair come before those that may split one of its words."""
_NEVER_SPLITS = ("→", ":")
_SAMPLE = 60


class Question(Struct, frozen=True):
    """A row whose mark may part two words."""

    example: str
    sides: list[str]
    meaning: Meaning | None
    """How such rows were read. None if they were left as problems."""


class _Marked(NamedTuple):
    place: int
    mark: str
    sides: list[str]
    given: list[str]
    """The counts and splits that go with the row."""


class Pairs:
    """`items`, with each pair taken apart. `meaning` is the teacher's answer to `question`."""

    def __init__(self, items: Sequence[Item], language: str, meaning: Meaning | None) -> None:
        self.language = language
        self.problems: list[Problem] = []
        self.remarks: list[Remark] = []
        self.question: Question | None = None
        self._source = items
        self._read = [[item] for item in items]
        marked = [found for place in range(len(items)) if (found := self._marked(place))]
        headings: list[str] = []
        if marked and marked[0].place == 0 and len(marked) > 1 and all(map(role, marked[0].sides)):
            headings, self._read[0] = marked.pop(0).sides, []
        pairs, doubts = self._sort(marked)
        if pairs or doubts:
            self._settle(pairs, doubts, headings, meaning)
        self.items = [item for read in self._read for item in read]

    def _marked(self, place: int) -> _Marked | None:
        item = self._source[place]
        word, given = take_apart(item.word)
        for mark, pattern in _MARKS.items():
            sides = [side.strip() for side in pattern.split(word) if side.strip()]
            if len(sides) < 2 or not all(map(letters, sides)):
                continue
            if mark == "-" and (has_marks(word.replace("-", "")) or has_real_hyphens(word, self.language)):
                return None
            if len(sides) == 2 and letters(sides[0]) == letters(sides[1]) and has_marks(sides[1]):
                self._read[place] = [Item(item.row, sides[0], [sides[1], *given, *item.beside])]
                return None
            return _Marked(place, mark, sides, [*given, *item.beside])
        return None

    def _sort(self, marked: list[_Marked]) -> tuple[list[_Marked], list[_Marked]]:
        """The rows that are pairs, and those in doubt. The others are splits."""
        by_mark = {mark: [row for row in marked if row.mark == mark] for mark in _MARKS}
        pairs: list[_Marked] = []
        doubts: list[_Marked] = []
        hyphens = by_mark.pop("-")  # a split, unless the whole list says otherwise
        tally = Counter(_vote(row, self.language) for row in hyphens[:_SAMPLE])
        if len(hyphens) > 1 and tally["pair"] > tally["split"] + tally["likely_split"]:
            doubts += hyphens
        if len(by_mark[":"]) * 2 <= len(self._source):
            del by_mark[":"]
        votes = {row.place: _vote(row, self.language) for rows in by_mark.values() for row in rows}
        tallies = {mark: Counter(votes[row.place] for row in rows) for mark, rows in by_mark.items()}
        any_pairs = len(votes) > 1 and any(map(_says_pairs, tallies.values()))
        for mark, rows in by_mark.items():
            verdict = _verdict(tallies[mark], any_pairs)
            for row in rows:
                vote = votes[row.place]
                if verdict == "pairs":
                    (doubts if vote == "split" else pairs).append(row)
                elif vote == "pair" or (verdict == "doubt" and vote != "split"):
                    doubts.append(row)
                elif mark == "–" and min(map(len, row.sides)) > 3:
                    self._take(row, "syllables")
        return pairs, doubts

    def _settle(
        self, pairs: list[_Marked], doubts: list[_Marked], headings: list[str], meaning: Meaning | None
    ) -> None:
        read = meaning or (self._side(pairs, headings) if pairs else None)
        if meaning or not read:
            both = sorted([*pairs, *doubts])
            pairs, doubts = (both, []) if meaning else ([], both)
        example = min(doubts or pairs)
        self.question = Question(self._source[example.place].word, example.sides, None if doubts else read)
        if read:
            for row in pairs:
                self._take(row, read)
        if not meaning and read in ("first", "second"):
            words = [self._source[row.place].word for row in sorted(pairs)[:3]]
            said = f"rows such as {quoted(words[0])} hold two words, and only the {read} was read"
            self.remarks.append(Remark("pairs", words, said))
        for row in doubts:
            item, self._read[row.place] = self._source[row.place], []
            said = "is this one word's syllables, or two words? Say what the mark means, or write one word"
            self.problems.append(Problem(item.row, "ambiguous", item.word[:MOST_LETTERS], said))

    def _side(self, pairs: list[_Marked], headings: list[str]) -> Meaning | None:
        named = [language_named(heading) for heading in headings[:2]]
        columns = [[row.sides[side] for row in pairs] for side in (0, 1)]
        side = named.index(self.language) if self.language in named else own_column(columns, self.language)
        if headings or is_translation(columns[1 - side], columns[side], self.language):
            return "second" if side else "first"
        return "both" if all(row.mark == "/" for row in pairs) else None

    def _take(self, row: _Marked, meaning: Meaning) -> None:
        sides = row.sides
        words = {"syllables": ["·".join(sides)], "first": sides[:1], "second": sides[1:2], "both": sides}
        number, given = self._source[row.place].row, [] if meaning == "both" else row.given
        self._read[row.place] = [Item(number, word, given) for word in words[meaning]]


def _says_pairs(tally: Counter[_Vote]) -> bool:
    return tally["pair"] > 2 * tally["split"] and tally["pair"] >= tally["likely_split"]


def _verdict(tally: Counter[_Vote], any_pairs: bool) -> _Verdict:
    if any_pairs and (_says_pairs(tally) or not tally["split"] + tally["likely_split"]):
        return "pairs"
    for_splits = 3 * tally["split"] + tally["likely_split"]
    return "syllables" if for_splits > tally["unsure"] + 2 * tally["pair"] else "doubt"


def _vote(row: _Marked, language: str) -> _Vote:
    """What one row says by itself."""
    sides, whole = row.sides, "".join(row.sides)
    if row.mark in _NEVER_SPLITS or len(whole) > 2 * MOST_LETTERS:
        return "pair"
    if letters(whole) in map(letters, row.given) or all(is_known(word, language) for word in whole.split()):
        return "split"
    if len(sides) == 2 and any(map(has_marks, sides)):
        return "pair"
    parts = sum(len(re.findall(r"[^\W\d_][\w'’]*", side)) for side in sides)
    uncut = len(suggest(whole, language) or suggest(whole, "en") or ()) - parts
    if uncut > 1:
        return "pair"
    if parts in map(as_count, row.given):
        return "split"
    long = [side for side in sides if len(letters(side)) > 2]
    if len(sides) > 2:
        return "unsure" if len(long) > 1 and all(map(is_english, sides)) and len(long[0]) > 3 else "split"
    if len(long) < 2:
        return "likely_split"
    english = any(map(is_english, sides))
    if (uncut > 0 and english) or (sides[1].istitle() and not sides[0].istitle()):
        return "pair"
    return "unsure" if english or uncut > 0 else "likely_split"
