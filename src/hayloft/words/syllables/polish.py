"""Polish: every vowel is a syllable, but for an i before another vowel, and the u of au and eu."""

from hayloft.words.syllables.spelling import VOWEL, Spelling, Token

SPELLING = Spelling(
    sound=f"(?<!q)(?:i?[ae]u|i?{VOWEL})|(?<=q)u{VOWEL}?",
    onset="s?[ptk](?:rz|[rlł])(?<!tl)|(?:[bdgfw]|ch)(?:rz|r)|[bg][lł]|s[ptk]|szcz|[cdrs]z|[cdsz]j|d[żź]|ch|.",
    apart=(
        # A prefix before a stem in u: na-u-ka, za-u-fać, nie-u-wa-ga.
        "^(?:nie)?(?:do|po|wy|prze|przy|od|pod|na|za|o)?(?:na(?!ut)|za|prze|pra|poza)(?=u)",
        "^(?:naj)?nie(?=u)",
        "e(?=um$|usz)",
    ),
)


def join_prepositions(words: list[Token]) -> list[Token]:
    """The words w and z have no vowel, and are said with the next one."""
    joined: list[Token] = []
    for word in words:
        if joined and joined[-1].plain in ("w", "z"):
            joined[-1] += word
        else:
            joined.append(word)
    return joined
