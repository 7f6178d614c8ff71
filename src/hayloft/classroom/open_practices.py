"""The practices that are open. The key opens one, and its token reaches that deck and the class's names."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated, TypeVar

from msgspec import Meta, Struct, json, structs

from hayloft.classroom import lists, media, pupils
from hayloft.classroom.practice import Sitting, deal, past_answers
from hayloft.classroom.progress import rounds
from hayloft.engine.errors import BadOption, quoted
from hayloft.protocol import limits, messages
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database
from hayloft.tables.clock import Clock
from hayloft.tables.decks import LIST
from hayloft.tables.setup import new_token
from hayloft.words.classic import classic
from hayloft.words.deck import Word
from hayloft.words.foods import FOODS

Kept = TypeVar("Kept")


class NewPractice(Struct):
    deck: messages.Short = "classic"
    language: messages.Short = "en"
    child: messages.ChildId | None = None
    """Left out, children pick themselves."""
    group: messages.Name | None = None
    """The class that they pick themselves from. Left out, it is all of them."""


class NewSitting(Struct):
    child: messages.ChildId | None
    """None for a guest, whose answers are not stored."""


class Tapped(Struct):
    sitting: messages.Short
    number: Annotated[int, Meta(ge=0)]
    tapped: Annotated[int, Meta(ge=1, le=99)]
    repeats: Annotated[int, Meta(ge=0, le=999)] = 0
    ms: Annotated[float, Meta(ge=0, le=86_400_000)] | None = None
    """From the word to the first knock."""


class PracticeView(Struct):
    language: str
    children: list[pupils.Pupil]


class SittingView(Struct):
    sitting: str
    words: list[Word]
    """They come without their syllables."""


class Verdict(Struct):
    right: bool
    syllables: list[str]


@dataclass
class Practice:
    language: str
    words: list[Word]
    child: str | None
    ends: float
    sittings: dict[str, Sitting] = field(default_factory=dict)
    group: str | None = None


class Practices:
    """They are kept in memory only. The answers are stored."""

    def __init__(self, database: Database, clock: Clock, rng: Random) -> None:
        self.by_token: dict[str, Practice] = {}
        self._database, self._clock, self._rng = database, clock, rng

    def open(self, asked: NewPractice) -> str:
        """Returns its token."""
        if asked.child:
            pupils.pupil(self._database, asked.child)
        ends = self._clock.date() + limits.PRACTICE_HOURS * 3600
        language, words = words_of(self._database, asked.deck, asked.language)
        practice = Practice(language, words, asked.child, ends, group=None if asked.child else asked.group)
        return _keep(self.by_token, practice, limits.PRACTICES)

    def admit(self, token: str) -> Practice:
        practice = self.by_token.get(token)
        if practice is None or self._clock.date() > practice.ends:
            raise Refusal("no_practice", "this practice is over; start another in the grown-ups' area", 404)
        return practice

    def show(self, practice: Practice) -> PracticeView:
        group = pupils.to_pick_from(self._database, practice.group)
        return PracticeView(practice.language, [each for each in group if practice.child in (None, each.id)])

    def sit(self, practice: Practice, child: str | None) -> SittingView:
        if child:
            pupils.pupil(self._database, child)
        if practice.child not in (None, child):
            raise Refusal("not_yours", "this practice is another child's", 403)
        words = deal(practice.words, past_answers(self._database, child) if child else [], self._rng)
        sitting = _keep(practice.sittings, Sitting(child, words), limits.SITTINGS)
        return SittingView(sitting, [structs.replace(word, syllables=[]) for word in words])

    def judge(self, practice: Practice, given: Tapped) -> Verdict:
        """Only the first answer to each word of a sitting is stored."""
        sitting = practice.sittings.get(given.sitting)
        if sitting is None or given.number >= len(sitting.words):
            raise Refusal("no_sitting", "this practice has no such sitting or word", 404)
        child = sitting.child and pupils.pupil(self._database, sitting.child).id
        word = sitting.words[given.number]
        count = len(word.syllables)
        if child and given.number not in sitting.answered:
            answer = rounds.Round(
                child,
                "practice",
                self._clock.date(),
                (count,),
                (given.tapped,),
                given.ms,
                given.repeats,
                word.text,
                source="practice",
                sitting=given.sitting,
                number=given.number,
                level="know",
            )
            self._database.commit(rounds.add([answer]))
            sitting.answered.add(given.number)
        return Verdict(given.tapped == count, word.syllables)

    def media(self) -> set[str]:
        """The ids of the photos and recordings that are in use."""
        lasting = [each.words for each in self.by_token.values() if self._clock.date() <= each.ends]
        return media.named_in(json.encode(lasting).decode())

    def end_for(self, child: str) -> None:
        """Drops the practices that were opened for this child, and their sittings in the class's."""
        for token, practice in list(self.by_token.items()):
            practice.sittings = {key: each for key, each in practice.sittings.items() if each.child != child}
            if practice.child == child:
                del self.by_token[token]


def _keep(kept: dict[str, Kept], value: Kept, most: int) -> str:
    """Files `value` under a new token. Past `most`, the oldest makes way."""
    if len(kept) >= most:
        del kept[next(iter(kept))]
    token = new_token()
    kept[token] = value
    return token


def words_of(database: Database, deck: str, language: str) -> tuple[str, list[Word]]:
    """The deck's language and its words, whether or not they could make a game."""
    if deck == "classic":
        return language, classic(language, []).words
    if deck == "pantry":
        if language not in FOODS:
            raise BadOption(f"the pantry deck has no language {quoted(language)}")
        return language, list(FOODS[language])
    if not deck.startswith(LIST):
        raise Refusal("no_list", f"there is no deck {quoted(deck)}", 404)
    found = lists.load(database, deck.removeprefix(LIST))
    if not found.entries:
        raise Refusal("no_words", f"the list {quoted(found.name)} has no words yet")
    entries = [entry for entry in found.entries if entry.picture or not found.pictures_only] or found.entries
    return found.language, [Word(e.word, e.syllables, e.picture, e.voice) for e in entries]
