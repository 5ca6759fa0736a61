"""Taking a person's names and contacts out of free text."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import Model, QuerySet

from clubs.names import APOSTROPHES

GAP = "…"  # no longer than what it replaces, so the text still fits its column
_SHORTEST = 2
_APOSTROPHE = f"[{APOSTROPHES}]"
_ENDINGS = "n|[aä]|t[aä]|ll[aäe]|lt[aä]|ss[aä]|st[aä]|n[aä]|ksi|[aeiouyäö]n|h[aeiouyäö]n|seen"
_WEAK_GRADES = {"kk": "k", "pp": "p", "tt": "t", "nt": "nn", "lt": "ll", "rt": "rr", "ht": "hd", "nk": "ng", "mp": "mm"}
_WEAK_GRADES |= {"t": "d", "p": "v", "k": ""}
_LAST_SYLLABLE = re.compile(rf"(.+?)({'|'.join(_WEAK_GRADES)})([aeiouyäö])")


def redactor(names: Iterable[str], phones: Iterable[str], texts: Iterable[str]) -> Callable[[str], str]:
    """A name of several words is found in either order, and any name in its usual Finnish cases."""
    patterns = [rf"(?<!\w)(?<!\w[.+-]){re.escape(text)}(?![0-9])" for text in texts if len(text) >= _SHORTEST]
    patterns += [_phone(phone) for phone in phones]
    for words in sorted((name.split() for name in names if len(name) >= _SHORTEST), key=len, reverse=True):
        orders = dict.fromkeys([tuple(words), (words[-1], *words[:-1])])
        patterns += [rf"(?<!\w){_name(order)}(?!\w)" for order in orders]
    found = re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)
    return lambda text: found.sub(GAP, text)


def rewrite(rows: QuerySet[Any], field: str, redact: Callable[[str], str]) -> set[type[Model]]:
    """Returns the rows' model if any changed."""
    changed = set()
    for pk, text in list(rows.exclude(**{field: ""}).values_list("pk", field)):
        if (redacted := redact(text)) != text:
            rows.model.objects.filter(pk=pk).update(**{field: redacted})
            changed.add(rows.model)
    return changed


def _phone(phone: str) -> str:
    """However it is spaced, and with or without the country's code."""
    national = phone.removeprefix("+358")
    start = r"(?:\(?(?:\+|00)?358[-\s)]*(?:\(0\) ?)?|\(?0)?" if national != phone else r"\+?"
    return r"(?<![0-9])" + start + r"[-\s()/.]*".join(national.lstrip("+")) + r"(?![0-9])"


def _name(words: tuple[str, ...]) -> str:
    *first, last = words
    # Alone, an inflected form needs its capital: "Ainoa" is Aino, but "ainoa" is a word.
    capital = "" if first else "(?-i:(?![a-zåäö]))"
    inflected = rf"{capital}(?:{'|'.join(map(re.escape, _stems(last)))}):?(?:{_ENDINGS})?(?:kin|kaan|kään)?"
    pattern = "".join(rf"{re.escape(word)}[\s,._]*" for word in first) + f"(?:{inflected}|{re.escape(last)})"
    return re.sub(_APOSTROPHE, _APOSTROPHE, pattern)


def _stems(name: str) -> list[str]:
    """Mallinen gives Mallise-n and Mallis-ta, and Esimerkki gives Esimerki-n."""
    stems = [name]
    if name.endswith("nen"):
        stems += [name[:-3] + "se", name[:-3] + "s"]
    elif name.endswith("s"):
        stems.append(name[:-1] + "kse")
    elif name[-1].lower() not in "aeiouyäö":
        stems.append(name + "i")
    elif parts := _LAST_SYLLABLE.fullmatch(name):
        stems.append(parts[1] + _WEAK_GRADES[parts[2]] + parts[3])
    return [*stems, *(stem[:-1] + "e" for stem in stems if name.endswith("i"))]
