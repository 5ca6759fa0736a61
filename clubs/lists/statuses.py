"""A person's standing in the club, and the words that lists use for it."""

import re

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.headings import plain


class Status(TextChoices):
    MEMBER = "member", gettext_lazy("Member")
    GUEST = "guest", gettext_lazy("Guest")
    VISITOR = "visitor", gettext_lazy("Championship visitor")
    ON_BREAK = "on-break", gettext_lazy("On a break")
    LEFT = "left", gettext_lazy("Has left")
    DECEASED = "deceased", gettext_lazy("Deceased")


GONE = (Status.LEFT, Status.DECEASED)
NOT_JOINED = (Status.GUEST, Status.VISITOR)

_WORDS = {
    "member": "(varsinainen|kunnia|kannatus|ainais|perhe|aktiivi|uusi)?jasen|varsinainen|aktiivi(nen)?|voimassa"
    "|(full|honorary|life|active)?member|active|(ordinarie|heders|stod|standig)?medlem|aktiv",
    "guest": "vieras|vierailija|eijasen|guest|visitor|nonmember|gast",
    "visitor": "kilpailuvieras|championshipvisitor",
    "on-break": "tauolla|tauko|lepaava|on(a)?break|paused|paus|vilande",
    "left": "eronnut|erotettu|lopettanut|entinen(jasen)?|(has)?left|resigned|former(member)?"
    "|uttradd|uttratt|utgatt|slutat|avgatt",
    "deceased": "kuollut|edesmennyt|menehtynyt|deceased|dead|died|avliden|dod",
}
_GROUPS = {
    "guest": "vieraat|vierailijat|vieraspelaajat|eijasenet|guests|visitors|gaster",
    "on-break": "tauolla(olevat)?|lepaavat|on(a)?break|vilande",
    "left": "eronneet|erotetut|lopettaneet|entiset|poistuneet|former|past|resigned|uttradda|slutat|tidigare",
    "deceased": "kuolleet|edesmenneet|poisnukkuneet|vainajat|inmemoriam|deceased|avlidna",
}
_AFTER_A_GROUP = r"(jasenet|pelaajat|members|medlemmar)?\d*"


def status_of_group(title: str) -> str:
    """As in "Eronneet jäsenet 2024". Blank for any other title."""
    word = plain(title[:100])
    return next((status for status, words in _GROUPS.items() if re.fullmatch(f"({words}){_AFTER_A_GROUP}", word)), "")


def as_word(status: str) -> str:
    """One that reads back as the same in any language. In other people's lists a plain "visitor" is a guest."""
    return "championship-visitor" if status == "visitor" else status


def read_status(text: str) -> str:
    word = plain(text)
    for status, words in _WORDS.items():
        if re.fullmatch(words, word):
            return status
    raise ValueError(
        _("“%(text)s” is not one of these: %(choices)s.")
        % {"text": text[:40], "choices": ", ".join(map(str, Status.labels))}
    )
