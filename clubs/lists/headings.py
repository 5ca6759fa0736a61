"""The headings of member lists: Finnish, Swedish and English, and Google's and Outlook's."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation

from clubs.files.headings import plain
from clubs.lists.fields import Field
from clubs.lists.leaving_marks import DAGGER

_HOME = "(?:home|koti|kotiosoite|kotiosoitteen|kodin|address1)?"
_PHONE = "(?:puhelin|puh|phone|telephone|tel|telefon|tfn|tlf)(?:numero(?:t|si)?|nro?|no|numbers?|nummer|s)?"
_MOBILE = "matka|gsm|kannykka|kasipuh|mobi|cell"
_KIND = "home|business|work|other|primary|koti|tyo|lanka|muu|toinen|ensisijainen|hem|arbets?"
_BIRTH = "(?:synt(?:yma)?(?:aika|paiva)|syntynyt|born|birth(?:day|date)|dateofbirth|fodelse(?:datum|tid)|fodd)"

# Matched against the whole of a plain() heading. The first that fits wins.
_PATTERNS = {
    Field.NEXT_OF_KIN: "(?:lahi)?omai[ns].*|yhteyshenkilo.*|huoltaja.*|nextofkin.*|emergency.*|ice"
    "|(?:narmaste|nara)?anhorig.*|kontaktperson.*",
    Field.NAME: "(?:koko|jasenen|pelaajan|henkilon)?nimi|nimet|(?:full|member|members|player|display|contact)?name"
    "|nimesi|pelaaja|player|osallistuja|henkilo|nayttonimi|(?:hela|fullstandigt|medlemmens)?namn(?:et)?|spelare"
    "|(?:namn)?(?:(?:efter|slakt|for)(?:namn)?(?:och)?){2}"
    "|(?:nimi|name)?(?:(?:suku|etu|first|last|given|family|sur)(?:nimi|nimet|name)?(?:ja|and)?){2}",
    Field.GIVEN_NAME: "etun(?:imi|imet)?|(?:first|given|fore|christian)names?|first|fornamn",
    Field.FAMILY_NAME: "sukun(?:imi)?|(?:last|family|sur)name|last|(?:efter|slakt|till|familje)namn",
    Field.TABLE_NAME: "(?:kutsuma|lempi|peli|poyta)nimi|nimimerkki|nick(?:name)?|(?:preferred|table)name|knownas"
    "|(?:tilltals|smek)namn",
    Field.PHONE: rf"(?:{_KIND})?{_PHONE}(?:{_KIND})?\d?(?:value)?|(?:{_MOBILE})(?:le|l)?(?:{_PHONE}|numero|number)?\d?"
    rf"|{_PHONE}(?:{_MOBILE})(?:le|l)?|mobil(?:nummer|nr)|puhelimet|kasipuhelin",
    Field.EMAIL: rf"(?:{_KIND})?(?:sahkoposti|sposti|email|mail|meili|e?mejl|epost)t?\d?"
    r"(?:osoite|osoitteesi|si|add?ress|value)?\d?",
    Field.ADDRESS: "(?:koti|posti|koko)?osoite|osoitetiedot|(?:home|postal|mailing|full)?address|address1formatted"
    "|address[12]|(?:hem|post)?adress",
    Field.STREET: rf"{_HOME}(?:(?:katu|lahi|jakelu)osoite|katu|street(?:address)?|addressline"
    r"|(?:gatu|nar|utdelnings)adress|gata)(?:koti)?\d?",
    Field.POSTCODE_AND_CITY: "postin(?:umero|ro)(?:ja)?(?:posti)?(?:toimi)?paikka|post(?:al)?code(?:and)?(?:town|city)"
    "|postn(?:umme)?r(?:och)?(?:post)?(?:ort|anstalt)",
    Field.POSTCODE: f"{_HOME}(?:postin(?:umero|ro|o)|pnro|post(?:al)?code|zip(?:code)?|postn(?:umme)?r)(?:koti)?",
    Field.MUNICIPALITY: "(?:koti|asuin)?kunta|(?:koti|asuin)paikka(?:kunta)?|kotikaupunki|municipality|domicile"
    "|placeofresidence|(?:hem)?kommun|hemort|bo(?:stads|nings)ort",
    Field.CITY: f"{_HOME}(?:(?:posti)?toimipaikka|ptp|postitmp|kaupunki|paikkakunta|city|(?:post)?town|postort)"
    "(?:koti)?|ort|stad|post(?:anstalt|kontor)",
    Field.COUNTRY: f"{_HOME}(?:maa(?:(?:tai)?alue)?|country(?:region)?|land)(?:koti)?",
    Field.BORN: "synt(?:yma)?(?:aika|paiva|paivamaara|pvm|pv|vuosi|v)?|syntynyt|saika|birth(?:day|date|year)"
    f"|synttari(?:t|paiva)?|yearofbirth|dob|fodelse(?:dag|ar)|{_BIRTH}(?:vuosi|v|vvvv|year|ar)?",
    Field.BIRTH_DAY: f"dayofbirth|{_BIRTH}(?:paiva|pv|pp|day|dag)",
    Field.BIRTH_MONTH: f"monthofbirth|(?:{_BIRTH}|synt(?:yma)?|birth|fodelse)(?:kuukausi|kuu|kk|month|manad)",
    Field.NUMBER: "jas(?:en)?(?:numero|nro|no|tunnus)|member(?:ship)?(?:number|no|id)|medlems?n(?:umme)?r",
    Field.STATUS: "tila|status|jasenyy(?:s|dentila)|jasen(?:tyyppi|laji)|member(?:ship)?(?:status|type)|membership"
    "|medlems(?:typ|status|kap|kategori)",
    Field.JOINED: "liittynyt|liittymis(?:paiva|pvm|vuosi|aika)|jasenalkaen|jaseneksi|jasenyysalk.*"
    "|(?:date|year)?joined|join(?:ing)?date|membersince|medlem(?:sedan|fran)|ansluten|anslutningsdatum|inskriven"
    "|intrade(?:sdatum|sar)?|medlemskapfran|member(?:ship)?from",
    Field.LEFT: "eronnut|ero(?:amis)?(?:paiva|pvm|vuosi)|jasenyyspaatty.*|(?:date)?left|leavingdate|resigned"
    "|eronneet|eronnut(?:pvm|vuonna)|erosi|lopettanut|poistunut|uttra(?:de(?:sdatum|sar)?|dd|tt)|utgatt|avgatt|slutat"
    "|eronnut(?:tai)?kuollut|kuollut(?:tai)?eronnut|left(?:or)?(?:died|deceased)"
    "|medlem(?:skap)?till|member(?:ship)?(?:to|until)",
    Field.DIED: "kuollut(?:pvm)?|kuolleet|kuol(?:in|ema)(?:aika|paiva|pvm|vuosi)|edesmennyt|deceased|died|dead"
    "|dateofdeath|avliden|dod(?:sdatum|sdag|sar)?",
    Field.NOTES: "lisatie(?:to|toa|toja|dot)|huom(?:io|iot|ioita|autus|autukset|autuksia)?|muistiinpanot|muuta"
    "|kommentit|kommentti|notes?|comments?|remarks?|anm(?:arkning(?:ar)?)?|anteckningar|kommentar(?:er)?|ovrigt",
}
_COMPILED = {field: re.compile(pattern) for field, pattern in _PATTERNS.items()}
_REMARK = re.compile(r"\([^()]*\)$")
_KIN = re.compile("omai[ns]|nextofkin|emergency|anhorig")
_SOMEONE_ELSES = re.compile("puoliso|spouse|fax|faksi|avustaja|entinen|former|^mak[ae]")
_NOT_HOME = re.compile("tyo|work|business|arbet|yritys|muu|other")
_KIND_OF_PHONE = re.compile(r"phone\d(?:label|type)")


def recognise(heading: str) -> Field | None:
    if heading == DAGGER:
        return Field.DIED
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
    fitting = (field for field, pattern in _COMPILED.items() if pattern.fullmatch(word))
    return _own_headings().get(word) or next(fitting, None)


@cache
def _own_headings() -> dict[str, Field]:
    """Our exports must read back, however their headings come to be translated."""
    headings: dict[str, Field] = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            headings |= {plain(str(field.label)): field for field in Field}
    return headings
