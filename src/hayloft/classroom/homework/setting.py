"""The teacher's side of homework: a slip for each child, and the results that come back."""

import secrets
from collections.abc import Sequence
from itertools import zip_longest
from random import Random
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import Meta, Struct

from hayloft.classroom import child_data, media, pupils
from hayloft.classroom.homework import formats
from hayloft.classroom.open_practices import words_of
from hayloft.classroom.practice import Answer, past_answers
from hayloft.classroom.progress import rounds
from hayloft.classroom.progress.figures import Tally
from hayloft.engine.errors import quoted
from hayloft.protocol import limits, messages
from hayloft.protocol.refusal import Refusal
from hayloft.storage.database import Database
from hayloft.words.deck import Word

LISTED = 10
"""How many of the latest batches are listed, besides each pupil's last. Older results are still taken."""


class NewHomework(Struct):
    deck: messages.Short
    children: Annotated[list[messages.ChildId], Meta(min_length=1, max_length=limits.PUPILS)]
    site: Annotated[str, Meta(max_length=limits.SITE_LETTERS)]
    level: messages.Level = "know"
    language: messages.Short = "en"
    """For a built-in deck."""


class Slip(Struct):
    pupil: pupils.Pupil
    link: str
    sittings: int
    """How many have been handed back."""


class Batch(Struct):
    """The homework that was set in one go."""

    id: str
    deck: str
    at: float
    site: str
    language: str
    level: messages.Level
    needs_file: bool
    """The list has photos or recordings, so the families need its exported file too."""
    slips: list[Slip]


class HandedIn(Struct):
    pupil: pupils.Pupil
    added: int
    known: int
    """Sittings that were new, and those that had been handed in before."""
    total: Tally
    """Of the new ones."""


def set_homework(database: Database, asked: NewHomework, rng: Random, date: float) -> Batch:
    site, batch, writes = _site(asked.site), secrets.token_hex(8), []
    language, words = words_of(database, asked.deck, asked.language)
    for child in dict.fromkeys(asked.children):
        pupil, slip = pupils.pupil(database, child), secrets.token_bytes(formats.SLIP_BYTES)
        chosen = _choose(words, past_answers(database, child), rng)
        bare = [
            Word(w.text, w.syllables, "" if w.picture.startswith(media.PREFIX) else w.picture) for w in chosen
        ]
        task = formats.Task(
            _mark(database), slip, language, asked.level, pupil.animal, pupil.badge, bare != chosen, bare
        )
        row = (slip.hex(), child, batch, asked.deck, formats.write_link(site, task), date)
        writes.append(("INSERT INTO homework VALUES (?, ?, ?, ?, ?, ?)", row))
    database.commit(writes)
    return load(database, batch)


def latest(database: Database) -> list[Batch]:
    query = """SELECT batch FROM homework WHERE child IN (SELECT id FROM children)
        GROUP BY batch ORDER BY max(rowid) DESC"""
    current = {batch for batch, _ in database.rows("SELECT batch, max(rowid) FROM homework GROUP BY child")}
    batches = [batch for (batch,) in database.rows(query)]
    return [load(database, batch) for age, batch in enumerate(batches) if age < LISTED or batch in current]


def load(database: Database, batch: str) -> Batch:
    query = """SELECT child, link, deck, at,
            (SELECT count(DISTINCT sitting) FROM rounds
                WHERE sitting BETWEEN 'home ' || id AND 'home ' || id || '~')
        FROM homework WHERE batch = ? AND child IN (SELECT id FROM children) ORDER BY rowid"""
    rows = database.rows(query, batch)
    if not rows:
        raise Refusal("no_homework", "there is no such homework", 404)
    slips = [Slip(pupils.pupil(database, child), link, sittings) for child, link, _, _, sittings in rows]
    tasks = [formats.read_link(slip.link) for slip in slips]
    _, link, deck, at, _ = rows[0]
    site, needs_file = link.partition("#")[0], any(task.needs_file for task in tasks)
    return Batch(batch, deck, at, site, tasks[0].language, tasks[0].level, needs_file, slips)


def hand_in(database: Database, text: str, date: float) -> HandedIn:
    """Each sitting counts once, however often it comes. Nothing is stored unless all of it can be."""
    result = formats.read_result(text)
    if result.teacher != _mark(database):
        raise Refusal("other_teacher", "this homework was set by another teacher, or in another Hayloft", 409)
    found = database.rows("SELECT child, link, at FROM homework WHERE id = ?", result.slip.hex())
    if not found:
        said = "this child has been erased, or their homework was set after the backup that was restored"
        raise Refusal("erased", said, 404)
    ((child, link, set_at),) = found
    task, pupil = formats.read_link(link), pupils.pupil(database, child_data.own_id(database, child))
    sittings = {f"home {result.slip.hex()} {each.at}": each for each in result.sittings if any(each.taps)}
    if not sittings or any(any(each.taps[len(task.words) :]) for each in sittings.values()):
        raise Refusal("cut_short", "this result does not fit the words of its homework")
    new = [
        key for key in sittings if not database.rows("SELECT 1 FROM rounds WHERE sitting = ? LIMIT 1", key)
    ]
    answers = [
        rounds.Round(
            pupil.id,
            "practice",
            min(max(sittings[key].at, set_at), date),  # a tablet's clock may be wrong
            (len(word.syllables),),
            (taps,),
            word=word.text,
            source="home",
            sitting=key,
            number=number,
            level=task.level,
        )
        for key in new
        for number, (word, taps) in enumerate(zip(task.words, sittings[key].taps, strict=False))
        if taps
    ]
    database.commit(rounds.add(answers))
    total = Tally(sum(each.given == each.asked for each in answers), len(answers))
    return HandedIn(pupil, len(new), len(sittings) - len(new), total)


def _mark(database: Database) -> bytes:
    return bytes(database.rows("SELECT mark FROM teacher")[0][0])


def _choose(words: Sequence[Word], past: Sequence[Answer], rng: Random) -> list[Word]:
    """Of a long list, each count gets its share, and the words that the child last missed go first."""
    if len(words) <= limits.HOMEWORK_WORDS:
        return list(words)
    missed = {answer.word: answer.tapped != answer.syllables for answer in past}
    piles: dict[int, list[Word]] = {}
    for word in sorted(rng.sample(words, len(words)), key=lambda word: not missed.get(word.text)):
        piles.setdefault(len(word.syllables), []).append(word)
    in_turn = [word for turn in zip_longest(*piles.values()) for word in turn if word]
    return in_turn[: limits.HOMEWORK_WORDS]


def _site(typed: str) -> str:
    """The address as a browser needs it. Offline, a folder's address works only with its last slash."""
    address = typed.strip().partition("#")[0]
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
        sound = (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.username is None
            and parts.port != 0
        )
    except ValueError:
        sound = False
    if not sound or not address.isprintable() or " " in address:
        raise Refusal(
            "bad_site", f"{quoted(typed)} is not the address of a site, such as https://example.org/hayloft/"
        )
    is_folder = not (parts.query or "." in parts.path.rpartition("/")[2] or address.endswith("/"))
    return f"{address}/" if is_folder else address
