"""The headings of member lists: Finnish, English and some Swedish, and Google's and Outlook's."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation

from clubs.files.headings import plain
from clubs.lists.fields import Field

_HOME = "(?:home|koti|kotiosoite|kotiosoitteen|kodin|address1)?"
_PHONE = "(?:puhelin|puh|phone|telephone|tel|telefon)(?:numerot?|nro|no|number|numbers|nummer|s)?"
_MOBILE = "matka|gsm|kannykka|kasipuh|mobi|cell"
_KIND = "home|business|work|other|primary|koti|tyo|lanka|muu|toinen|ensisijainen"

# Matched against the whole of a plain() heading. The first that fits wins.
_PATTERNS = {
    Field.NEXT_OF_KIN: "(?:lahi)?omai[ns].*|yhteyshenkilo.*|huoltaja.*|nextofkin.*|emergency.*|ice",
    Field.NAME: "(?:koko|jasenen|pelaajan|henkilon)?nimi|nimet|(?:full|member|members|player|display|contact)?name|namn"
    "|pelaaja|player|osallistuja|henkilo|nayttonimi"
    "|(?:nimi|name)?(?:(?:suku|etu|first|last|given|family|sur)(?:nimi|nimet|name)?(?:ja|and)?){2}",
    Field.GIVEN_NAME: "etunim(?:i|et)|(?:first|given|fore|christian)names?|first|fornamn",
    Field.FAMILY_NAME: "sukunimi|(?:last|family|sur)name|last|efternamn",
    Field.TABLE_NAME: "(?:kutsuma|lempi|peli|poyta)nimi|nimimerkki|nick(?:name)?|(?:preferred|table)name|knownas",
    Field.PHONE: rf"(?:{_KIND})?{_PHONE}(?:{_KIND})?\d?(?:value)?|(?:{_MOBILE})(?:le|l)?(?:{_PHONE}|numero|number)?\d?"
    rf"|{_PHONE}(?:{_MOBILE})|puhelimet|kasipuhelin",
    Field.EMAIL: rf"(?:{_KIND})?(?:sahkoposti|sposti|email|mail|meili|epost)t?\d?(?:osoite|address|value)?\d?",
    Field.ADDRESS: "(?:koti|posti|koko)?osoite|osoitetiedot|(?:home|postal|mailing|full)?address|address1formatted"
    "|adress",
    Field.STREET: rf"{_HOME}(?:(?:katu|lahi|jakelu)osoite|katu|street(?:address)?|addressline|gatuadress)(?:koti)?\d?",
    Field.POSTCODE_AND_CITY: "postin(?:umero|ro)(?:ja)?(?:posti)?(?:toimi)?paikka|post(?:al)?code(?:and)?(?:town|city)",
    Field.POSTCODE: f"{_HOME}(?:postin(?:umero|ro|o)|pnro|post(?:al)?code|zip(?:code)?|postnummer)(?:koti)?",
    Field.MUNICIPALITY: "(?:koti|asuin)?kunta|(?:koti|asuin)paikka(?:kunta)?|kotikaupunki|municipality|domicile"
    "|placeofresidence|hemkommun|hemort",
    Field.CITY: f"{_HOME}(?:(?:posti)?toimipaikka|ptp|postitmp|kaupunki|paikkakunta|city|(?:post)?town|postort)"
    "(?:koti)?",
    Field.COUNTRY: f"{_HOME}(?:maa(?:(?:tai)?alue)?|country(?:region)?)(?:koti)?",
    Field.BORN: "synt(?:yma)?(?:aika|paiva|paivamaara|pvm|pv|vuosi|v)?|syntynyt|saika|birth(?:day|date|year)"
    "|(?:date|year)ofbirth|born|dob|fodelse(?:datum|tid|ar)",
    Field.NUMBER: "jasen(?:numero|nro|no|tunnus)|member(?:ship)?(?:number|no|id)|medlemsnummer",
    Field.STATUS: "tila|status|jasenyy(?:s|dentila)|jasen(?:tyyppi|laji)|member(?:ship)?(?:status|type)|membership",
    Field.JOINED: "liittynyt|liittymis(?:paiva|pvm|vuosi|aika)|jasenalkaen|jaseneksi|jasenyysalk.*"
    "|(?:date|year)?joined|join(?:ing)?date|membersince",
    Field.LEFT: "eronnut|ero(?:amis)?(?:paiva|pvm|vuosi)|jasenyyspaatty.*|(?:date)?left|leavingdate|resigned",
    Field.NOTES: "lisatie(?:to|toa|toja|dot)|huom(?:io|iot|ioita|autus|autukset|autuksia)?|muistiinpanot|muuta"
    "|kommentit|kommentti|notes?|comments?|remarks?",
}
_COMPILED = {field: re.compile(pattern) for field, pattern in _PATTERNS.items()}
_REMARK = re.compile(r"\([^()]*\)$")
_KIN = re.compile("omai[ns]|nextofkin|emergency")
_SOMEONE_ELSES = re.compile("puoliso|spouse|fax|faksi|avustaja|entinen|former")
_NOT_HOME = re.compile("tyo|work|business|yritys|muu|other")
_KIND_OF_PHONE = re.compile(r"phone\d(?:label|type)")


def recognise(heading: str) -> Field | None:
    if field := _by_word(plain(heading)):
        return field
    found = _REMARK.search(heading)  # as in "Syntymäaika (pp.kk.vvvv)" and "Postinumero (työ)"
    if not found:
        return None
    field, remark = _by_word(plain(heading[: found.start()])), plain(found[0])
    if field and _KIN.search(remark):
        return Field.NEXT_OF_KIN
    if _SOMEONE_ELSES.search(remark) or (_NOT_HOME.match(remark) and field not in (Field.PHONE, Field.EMAIL)):
        return None
    return field


def tells_kind_of_phone(heading: str) -> bool:
    """Google writes "Mobile" or "Work Fax" in a column of its own, before the number."""
    return bool(_KIND_OF_PHONE.fullmatch(plain(heading)))


def is_mobile(label: str) -> bool:
    return bool(re.search(_MOBILE, plain(label)))


def _by_word(word: str) -> Field | None:
    return _own_headings().get(word) or next((field for field, own in _COMPILED.items() if own.fullmatch(word)), None)


@cache
def _own_headings() -> dict[str, Field]:
    """Our exports must read back, however their headings come to be translated."""
    headings: dict[str, Field] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            headings |= {plain(str(field.label)): field for field in Field}
    return headings
