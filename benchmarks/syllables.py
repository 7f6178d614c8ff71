"""Compares suggested syllable counts with espeak-ng's pronunciations of Debian's word lists.

    apt-get install espeak-ng wamerican wngerman wpolish
    python benchmarks/syllables.py [--sample tuning|held-out] [--show N]

Each list is shuffled with a fixed seed. Its first words are for working on the rules, and the next are held
out for reporting: change no rule because of a held-out word.
"""

import argparse
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from hayloft.words.syllables import suggest

SOURCES = {"en": ("american-english", "en-us"), "de": ("ngerman", "de"), "pl": ("polish", "pl")}
LISTS = Path("/usr/share/dict")
SAMPLES = {"tuning": slice(0, 4000), "held-out": slice(4000, 14000)}
SEED = 1
SYLLABIC = re.compile("[aeiouyæɐɑɒɔəɚɛɜɨɪʊʌʏøœᵻ\u0329?]")
"""espeak-ng prints ?? for the vowel of German "durch"."""
TWO_IN_ONE = re.compile("aɪ[əɚ]|(?<![ˈˌ])iə|iə(?! [ɹl])")
"""Single phonemes to espeak-ng that are two syllables: li-on, ar-e-a, but not the first vowel of "cereal"."""


def sample(language: str, name: str) -> list[str]:
    """Words of letters alone. Capitals mark names and abbreviations, but for the first letter in German."""
    lines = (LISTS / SOURCES[language][0]).read_text("utf-8").split()
    start = 1 if language == "de" else 0
    words = [word for word in lines if word.isalpha() and word[start:].islower()]
    return random.Random(SEED).sample(words, SAMPLES["held-out"].stop)[SAMPLES[name]]


def pronounce(words: list[str], language: str) -> list[str]:
    command = ["espeak-ng", "-q", "--ipa", "--sep= ", "-v", SOURCES[language][1]]
    text = "".join(f"{word}\n" for word in words)
    spoken = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout
    return [re.sub(r"\([a-z-]+\)", "", line) for line in spoken.splitlines()]  # (en) marks a borrowed word


def spoken_count(phonemes: str) -> int:
    return sum(bool(SYLLABIC.search(one)) for one in phonemes.split()) + len(TWO_IN_ONE.findall(phonemes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sample", choices=SAMPLES, default="held-out")
    parser.add_argument("--language", choices=SOURCES, action="append")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="list the first N disagreements")
    args = parser.parse_args()
    if not shutil.which("espeak-ng") or not all((LISTS / name).is_file() for name, _ in SOURCES.values()):
        sys.exit("First run: apt-get install espeak-ng wamerican wngerman wpolish")
    for language in args.language or SOURCES:
        words = sample(language, args.sample)
        differing = []
        for word, phonemes in zip(words, pronounce(words, language), strict=True):
            parts = suggest(word, language) or []
            if len(parts) != (count := spoken_count(phonemes)):
                differing.append(f"  {'-'.join(parts)} {count} {phonemes.replace(' ', '')}")
        agreed = len(words) - len(differing)
        print(f"{language}: {agreed} of {len(words)} {args.sample} words agree, {agreed / len(words):.2%}")
        print(*differing[: args.show], sep="\n")


if __name__ == "__main__":
    main()
