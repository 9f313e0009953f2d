#!/usr/bin/env python3
"""Fails if an Icelandic message has a word that is no form of any word in the BÍN database, nor a compound of such."""

import re
import sys
from pathlib import Path

from islenska import Bin

ROOT = Path(__file__).resolve().parent.parent
# Names, commands and the games' own words, one to a line.
ALLOWED = set((ROOT / ".ci" / "icelandic_words.txt").read_text(encoding="utf-8").split())
# One word for one thing: a hint is "ráð".
SYNONYMS = re.compile(r"vísbending|ábending")
# Ids, selectors, variables, functions, flags and addresses.
NOT_TEXT = re.compile(r"^#.*|^\s*[\w.-]+ =|\*?\[[\w-]+\]|\{[^{}]*(\}|->)|--[\w-]+|https?://\S+")
WORD = re.compile(r"[^\W\d_]{2,}")


def main() -> int:
    dictionary = Bin()
    faults = []
    for file in sorted((ROOT / "messages" / "is").glob("*.ftl")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
            for word in WORD.findall(NOT_TEXT.sub(" ", line)):
                is_known = word.lower() in ALLOWED or any(
                    dictionary.lookup(form)[1] for form in (word, word.lower())
                )
                if not is_known or SYNONYMS.match(word.lower()):
                    faults.append(f"messages/is/{file.name}:{number}: {word}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
