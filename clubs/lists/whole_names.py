"""A whole name in one cell: which part of it is the family name."""

import re
from collections.abc import Iterable

from clubs.files.headings import plain
from clubs.names import PARTICLES, split_name

_FAMILY_FIRST_HEADING = re.compile(r"(suku|last|family|surname|efter|slakt).*(etu|first|given|fornamn)")
_GIVEN_FIRST_HEADING = re.compile(r"(etu|first|given|fornamn).*(suku|last|family|surname|efter|slakt)")
_FAMILY_ENDING = re.compile(r".{2,}(nen|[aeiouyäö]l[aä]|mäki|niemi|järvi|koski|lahti|salo|berg|ström|man|son|[qk]vist)")
_COMMON_GIVEN_NAMES = """
    aarne ahti aila aili aino airi aleksi anja anna anne anneli annikki antero antti ari arja armas arto arvo aune
    eero eeva eija eila eino elina elisa elli elsa emilia emma erkki esa esko hanna hannele hannu harri heidi heikki
    helena helmi hilkka ilkka ilmari inkeri irja irma irmeli jaakko jaana janne jari jarmo johanna john jorma jouko
    jouni juha juhani juho jukka jussi kaarina kaija kaisa kalevi kalle kari katri kauko keijo kerttu kirsti kyllikki
    lasse laura lauri lea leena leila leo liisa maarit maija maire mari maria marita marja marjatta marjo markku
    marko martta martti mary matti mauno mauri merja mika mikko minna mirja niilo oili oiva olavi olli onni osmo
    paavo paula pauli pekka pentti pertti petri pirjo pirkko päivi raija raili raimo rauha rauno reijo reino riitta
    risto ritva saara sakari sami sanna sari satu seija seppo simo sinikka sirkka sirpa sulo taimi taisto tapani tapio
    tarja tauno terttu teuvo tiina timo toini toivo tuomo tuula tuulikki tyyne ulla unto urho vappu veijo veikko veli
    vesa vieno vilho viljo ville väinö yrjö åke
    anders anita astrid bengt berit birgit birgitta bo börje carl christer erik eva greta gunnar gunnel gustav göran
    hans henrik inga ingrid jan johan karin karl kerstin kristina kurt lars leif lena margareta margit monica nils
    olof per peter rolf siv sofia solveig stig sven
"""
_GIVEN_NAMES = frozenset(_COMMON_GIVEN_NAMES.split())


def split_whole_name(name: str, *, surname_first: bool) -> tuple[str, str]:
    """The given name and the family name. A comma always follows the family name."""
    family, comma, given = name.partition(",")
    if comma:
        return given.strip(), family.strip()
    words = name.split()
    if not surname_first or len(words) < 2:
        return split_name(name)
    end = 1
    while end < len(words) - 1 and words[end - 1].lower() in PARTICLES:
        end += 1
    return " ".join(words[end:]), " ".join(words[:end])


def is_surname_first(heading: str, names: Iterable[str]) -> bool:
    if _FAMILY_FIRST_HEADING.search(plain(heading[:100])):
        return True
    return not _GIVEN_FIRST_HEADING.search(plain(heading[:100])) and sum(map(leaning, names)) > 0


def likeness_to_given_name(word: str) -> int:
    """Above zero for what looks like a given name, and below it for a family name."""
    word = word.lower()
    if word.split("-")[0] in _GIVEN_NAMES:
        return 2
    return -1 if word in PARTICLES or _FAMILY_ENDING.fullmatch(word) else 0


def leaning(name: str) -> int:
    """Above zero if the family name seems to be first, and below it if last."""
    words = name.split()
    if "," in name:
        return 1
    if len(words) < 2:
        return 0
    first, last = words[0], words[-1]
    in_capitals = _is_in_capitals(first) - _is_in_capitals(last)
    return in_capitals + likeness_to_given_name(last) - likeness_to_given_name(first)


def _is_in_capitals(word: str) -> bool:
    return len(word) > 2 and word.isupper()
