"""German words are often listed with their article, which is then clapped as a syllable."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from hayloft.engine.errors import quoted
from hayloft.words.reading.problems import Remark
from hayloft.words.wordlist import Entry

ARTICLE = re.compile(r"(?:der|die|das|eine?) (?=\S+$)", re.IGNORECASE)


def remarks_on_articles(entries: Iterable[Entry]) -> list[Remark]:
    words = [entry.word for entry in entries if ARTICLE.match(entry.word)]
    if not words:
        return []
    more = f" and {len(words) - 1:,} more" if len(words) > 1 else ""
    return [Remark("articles", words, f"the article counts as a syllable in {quoted(words[0])}{more}")]


def without_article(entry: Entry) -> Entry:
    """The rest keeps its cuts, its picture and its recording."""
    article = ARTICLE.match(entry.word)
    if not article:
        return entry
    parts, extra = [], len(article[0]) - 1
    for part in entry.syllables:
        if part[extra:]:
            parts.append(part[extra:])
        extra = max(0, extra - len(part))
    return replace(entry, word=entry.word[article.end() :], syllables=parts) if parts else entry
