"""What all languages share: finding a word's letters, and cutting them between its vowel sounds."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Span = tuple[int, int]
VOWEL = "[aeiouyà-æè-ïò-öø-ýÿāăąēėęěīįıōőœūůűųаеёиоуыэюяєіїαεηιουωάέήίόύώ]"


@dataclass(frozen=True)
class Token:
    """One word of a phrase."""

    letters: tuple[str, ...]
    """As written, each with the accents and punctuation that belong to it."""
    plain: str
    """One lower-case character for each of the letters."""

    @classmethod
    def of(cls, letters: Sequence[str]) -> "Token":
        return cls(tuple(letters), "".join(map(_plain, letters)))

    def __add__(self, other: "Token") -> "Token":
        return Token(self.letters + other.letters, self.plain + other.plain)

    def __getitem__(self, span: slice) -> "Token":
        return Token(self.letters[span], self.plain[span])

    def split(self, places: Iterable[int]) -> list["Token"]:
        return [self[start:end] for start, end in pairwise(sorted({0, *places, len(self.plain)}))]

    @property
    def text(self) -> str:
        return "".join(self.letters)

    @property
    def vowels(self) -> int:
        return len(re.findall(VOWEL, self.plain))


def tokens(phrase: str) -> list[Token]:
    """The words between spaces and hyphens. A phrase of signs alone, such as an emoji, is one letter."""
    words: list[list[str]] = []
    opening = ""
    for written in re.findall(r"[^\s\-‐‑]+", phrase):
        letters: list[str] = []
        for character in written:
            if character.isalnum():
                letters.append(opening + character)
                opening = ""
            elif letters:
                letters[-1] += character
            else:
                opening += character
        if letters:
            words.append(letters)
    if not words:
        return [Token((opening,), "?")] if opening else []
    words[-1][-1] += opening
    return [Token.of(letters) for letters in words]


def _plain(letter: str) -> str:
    return next(filter(str.isalnum, unicodedata.normalize("NFC", letter)), "?").lower()[0]


@dataclass(frozen=True)
class Spelling:
    """A language's rules, as regular expressions over a word's plain letters."""

    sound: str
    """One vowel sound, the heart of a syllable."""
    onset: str
    """The consonants that can open a syllable. The longest that fits after a vowel does."""
    apart: tuple[str, ...] = ()
    """Each match ends where one syllable must end, whatever `sound` and `onset` say."""
    mute: str = "(?!)"
    """Starts at a sound that is written but not said."""
    weak: tuple[str, ...] = ()
    """Start at sounds that a lower count may swallow, likeliest first."""
    spare: tuple[str, ...] = ()
    """Letters that a higher count may make a sound of their own, likeliest first."""

    def count(self, token: Token) -> int:
        if not token.vowels and token.text.isupper() and token.plain.isalpha():
            return len(token.letters)  # Initials, said one by one.
        return max(1, len(self._sounds(token.plain)))

    def hearts(self, plain: str, count: int) -> list[Span]:
        """The vowel sounds of `count` syllables, or of as many as the letters allow."""
        sounds = self._sounds(plain)
        while len(sounds) > count:
            sounds.remove(self._weakest(plain, sounds))
        while len(sounds) < count and (more := self._one_more(plain, sounds)):
            sounds = more
        return sounds

    def cut(self, token: Token, count: int, seams: tuple[int, ...] = ()) -> list[str]:
        """Exactly `count` parts, from 1 to the number of letters. `seams` are good places for a cut."""
        plain = token.plain
        seams = (*self._seams(plain), *seams)
        cuts = [0, len(plain)]
        for (_, end), (start, _) in pairwise(self.hearts(plain, count)):
            onset = re.compile(f"(?:{self.onset})?$").search(plain, end, start)
            usual = onset.start() if onset else start
            cuts.append(next((seam for seam in seams if end <= seam <= start), usual))
        while len(cuts) <= count:
            start, end = max(pairwise(sorted(cuts)), key=lambda span: span[1] - span[0])
            cuts.append((start + end) // 2)
        return [part.text for part in token.split(cuts)]

    def _seams(self, plain: str) -> list[int]:
        return [match.end() for pattern in self.apart for match in re.finditer(pattern, plain)]

    def _sounds(self, plain: str) -> list[Span]:
        sound, mute = re.compile(self.sound), re.compile(self.mute)
        pieces = pairwise(sorted({0, len(plain), *self._seams(plain)}))
        written = [match.span() for start, end in pieces for match in sound.finditer(plain, start, end)]
        return [span for span in written if not mute.match(plain, span[0])] or written[:1]

    def _weakest(self, plain: str, sounds: list[Span]) -> Span:
        for pattern in map(re.compile, self.weak):
            for span in sounds[1:]:
                if pattern.match(plain, span[0]):
                    return span
        touching = (second for first, second in pairwise(sounds) if first[1] == second[0])
        return next(touching, sounds[-1])

    def _one_more(self, plain: str, sounds: list[Span]) -> list[Span] | None:
        starts = {start for start, _ in sounds}
        for pattern in (*self.spare, VOWEL):
            for match in re.finditer(pattern, plain):
                at = match.start()
                if at in starts:
                    continue
                end = next((end for start, end in sounds if start < at < end), at + 1)
                others = [(start, min(stop, at) if start < at else stop) for start, stop in sounds]
                return sorted([*others, (at, end)])
        return None


ANY_LANGUAGE = Spelling(sound=f"{VOWEL}+", onset="[bcdfgkpt]r|[bcfgkp]l|s?ch|[pst]h|.")
