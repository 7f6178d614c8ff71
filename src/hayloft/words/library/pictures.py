"""Finds pictures for a teacher's words: in the library first, then among the emoji's names."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from msgspec import Struct

from hayloft.words import library
from hayloft.words.library.emoji import emoji
from hayloft.words.library.forms import plain_forms, tidy

_FALSE_FRIENDS = {
    "en": "construction, hook, judge, link, mate, news, pick, seat",
    "pl": "dni, dziki, górnik, kara, klaps, kula, kurek, laska, laski, lewy, mamy, otwór, pory, stawka",
    "de": (
        "buche, buchen, eisen, grillen, haken, herde, kohle, kreuz, männchen, pickel, reise, reisen, rinde, "
        "ringen, statue, wirbel, wollen, zählen, ärger"
    ),
}
"""Words that look like a form of a picture's name, or are its name only in another sense. They get none."""


class Found(Struct, frozen=True):
    picture: str
    label: str


def suggest_picture(word: str, language: str) -> str:
    """The name of the word's picture, or "" where none is sure. `language` may be a tag like en-GB."""
    known = library.library_language(language)
    if known is None:
        return ""
    forms = plain_forms(word, known)
    # A name as it stands beats a guess at its plain form: "glasses" are not two of "glass".
    for some in (forms[:1], forms[1:]):
        for names in (_library_names, _emoji_names):
            for form in some:
                if form in names(known):
                    return names(known)[form]
    return ""


def search_pictures(query: str, language: str) -> list[Found]:
    """The pictures whose names hold every word of `query`, whatever the case and accents, closest first.

    An empty query finds them all. A language that the library lacks finds none.
    """
    known = library.library_language(language)
    if known is None:
        return []
    suggested = suggest_picture(query, known)
    typed, *plain = [_fold(form) for form in plain_forms(query, known)]

    def rank(listed: _Listed) -> int | None:
        tests = (
            listed.found.picture == suggested or not typed,
            f" {typed} " in listed.names,
            _holds(listed.names, typed, " {} "),
            any(f" {form} " in listed.names for form in plain),
            _holds(listed.names + listed.keywords, typed, " {} "),
            any(f" {form} " in listed.keywords for form in plain),
            _holds(listed.names, typed, " {}"),
            _holds(listed.names + listed.keywords, typed, " {}"),
            _holds(listed.names, typed, "{}"),
        )
        return tests.index(True) if any(tests) else None

    ranked = [(place, listed.found) for listed in _catalogue(known) if (place := rank(listed)) is not None]
    return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]


def shared_pictures(words: Iterable[tuple[str, str]]) -> list[list[str]]:
    """Of these words, each given with its picture, the groups that have the same one."""
    groups: dict[str, list[str]] = {}
    for word, picture in words:
        groups.setdefault(picture, []).append(word)
    return [group for picture, group in groups.items() if picture and len(group) > 1]


@cache
def _library_names(language: str) -> dict[str, str]:
    things = library.things(language)
    names = {tidy(name): thing.picture for thing in things for name in (thing.text, *thing.synonyms)}
    joined = {name.replace(" ", ""): picture for name, picture in names.items()}  # "lunchbox"
    return joined | dict.fromkeys(_FALSE_FRIENDS[language].split(", "), "") | names


@cache
def _emoji_names(language: str) -> dict[str, str]:
    """Only whole names count. A keyword merely goes with a picture, as "jump" does with a kangaroo."""
    return {tidy(each.label): each.picture for each in reversed(emoji(language)) if not each.is_sign}


class _Listed(Struct, frozen=True):
    """Its texts are folded, and have a space on each side of every word."""

    found: Found
    names: str
    keywords: str


@cache
def _catalogue(language: str) -> list[_Listed]:
    """The library's things, then the other emoji."""
    names = {thing.picture: [thing.text, *thing.synonyms] for thing in library.things(language)}
    keywords = {each.picture: each.keywords for each in emoji(language)}
    for each in emoji(language):
        names.setdefault(each.picture, []).append(each.label)
    return [
        _Listed(Found(picture, called[0]), _spaced(called), _spaced(keywords.get(picture, [])))
        for picture, called in names.items()
    ]


def _spaced(texts: list[str]) -> str:
    return f" {_fold(tidy(' '.join(texts)))} "


def _fold(text: str) -> str:
    """Without accents."""
    apart = unicodedata.normalize("NFD", text.replace("ł", "l").replace("ß", "ss"))
    return apart.encode("ascii", "ignore").decode() or text


def _holds(text: str, query: str, shape: str) -> bool:
    return all(shape.format(term) in text for term in query.split())
