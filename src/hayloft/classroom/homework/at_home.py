"""What the child's device asks of its own host. Nothing is stored there: the page keeps the answers."""

from typing import Annotated

from msgspec import Meta, Struct

from hayloft.classroom.homework import formats
from hayloft.protocol import limits
from hayloft.protocol.messages import Animal, Level
from hayloft.words.deck import Word


class Link(Struct):
    link: str


class Done(Link):
    sittings: Annotated[list[formats.Sitting], Meta(min_length=1, max_length=limits.HOMEWORK_SITTINGS)]


class OpenedHomework(Struct):
    id: str
    language: str
    level: Level
    animal: Animal
    badge: str
    needs_file: bool
    words: list[Word]


class HandBack(Struct):
    result: str
    qr: list[str]


def open_link(link: str) -> OpenedHomework:
    task = formats.read_link(link)
    return OpenedHomework(
        task.slip.hex(), task.language, task.level, task.animal, task.badge, task.needs_file, task.words
    )


def result_of(done: Done) -> str:
    task = formats.read_link(done.link)
    return formats.write_result(formats.Result(task.teacher, task.slip, done.sittings))
