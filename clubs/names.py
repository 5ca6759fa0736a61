"""People's names: tidying, Finnish alphabetical order, and telling who a short name means."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

PARTICLES = ("af", "de", "der", "van", "von")
APOSTROPHES = "'’\u2018\u02bc\u00b4`\u2032"  # a phone or Word curls the one that is typed
_ALPHABET = " 0123456789abcdefghijklmnopqrstuvwxyzåäö"
_SORTED_AS = str.maketrans({"ü": "y", "æ": "ä", "ø": "ö", "õ": "ö", "ő": "ö", "-": " "})
_STRAIGHTENED = str.maketrans(dict.fromkeys(APOSTROPHES, "'"))


def tidy(name: str) -> str:
    spaced = " ".join(name.split())
    visible = spaced if spaced.isprintable() else "".join(filter(str.isprintable, spaced))
    return unicodedata.normalize("NFC", visible).strip()


def caseless(name: str) -> str:
    """For comparing: tidy, in lower case, and with one kind of apostrophe."""
    return tidy(name).casefold().translate(_STRAIGHTENED)


def split_name(name: str) -> tuple[str, str]:
    """The given name and the family name, which is the last word and any particle before it."""
    words = tidy(name).split()
    start = max(1, len(words) - 1)
    while start > 1 and words[start - 1] in PARTICLES:
        start -= 1
    return " ".join(words[:start]), " ".join(words[start:])


def sort_key(name: str) -> str:
    """Two digits a letter, so that every database's collation gives the same, Finnish, order."""
    return "".join(map(_code, caseless(name).translate(_SORTED_AS)))


def short_names(people: Sequence[tuple[str, str]]) -> list[str]:
    """Given names, with as much of the family name as it takes to tell these people apart."""
    forms = [
        (given, f"{given} {family[0]}." if family[:1].isalpha() else given, tidy(f"{given} {family}"))
        for given, family in people
    ]
    uses = Counter(caseless(form) for choices in forms for form in set(choices))
    return [next((form for form in choices if uses[caseless(form)] == 1), choices[-1]) for choices in forms]


def contains(name: str, typed: str) -> bool:
    """Whether every typed word is some part of the name."""
    searched = folded(name)
    return all(word in searched for word in folded(typed).split())


def folded(text: str) -> str:
    """For searching. Case and accents go, but å, ä and ö stay letters of their own."""
    return "".join(map(_letter, caseless(text)))


def same_name(one: str, other: str) -> bool:
    return _words(one) == _words(other)


def may_mean(short: str, full: str) -> bool:
    """Whether "Maija", "Maija K." or "Kokeilu Maija" could be said of "Maija Kokeilu"."""
    unused = _words(full)
    for word in sorted(_words(short), key=len, reverse=True):
        is_initial = len(word) == 1 and len(_words(short)) > 1
        meant = next((part for part in unused if part == word or (is_initial and part.startswith(word))), None)
        if meant is None:
            return False
        unused.remove(meant)
    return bool(_words(short))


@lru_cache(maxsize=1024)
def _letter(char: str) -> str:
    return char if char in _ALPHABET else unicodedata.normalize("NFD", char)[0]


@lru_cache(maxsize=1024)
def _code(char: str) -> str:
    if (letter := _letter(char)) in _ALPHABET:
        return f"{_ALPHABET.index(letter):02}"
    return str(len(_ALPHABET)) if letter.isalpha() else ""


def _words(name: str) -> list[str]:
    return caseless(name).replace(".", " ").split()
