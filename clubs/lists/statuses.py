"""The words that lists use for a person's standing in the club."""

import re

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from clubs.files.headings import plain

LABELS = {
    "member": gettext_lazy("Member"),
    "guest": gettext_lazy("Guest"),
    "on-break": gettext_lazy("On a break"),
    "left": gettext_lazy("Has left"),
    "deceased": gettext_lazy("Deceased"),
}
_WORDS = {
    "member": "(varsinainen|kunnia|kannatus|ainais|perhe|aktiivi|uusi)?jasen|varsinainen|aktiivi(nen)?|voimassa"
    "|(full|honorary|life|active)?member|active",
    "guest": "vieras|vierailija|eijasen|guest|visitor|nonmember",
    "on-break": "tauolla|tauko|lepaava|on(a)?break|paused",
    "left": "eronnut|erotettu|lopettanut|entinen(jasen)?|(has)?left|resigned|former(member)?",
    "deceased": "kuollut|edesmennyt|menehtynyt|deceased|dead|died",
}


def read_status(text: str) -> str:
    word = plain(text)
    for status, words in _WORDS.items():
        if re.fullmatch(words, word):
            return status
    raise ValueError(
        _("“%(text)s” is not one of these: %(choices)s.")
        % {"text": text[:40], "choices": ", ".join(map(str, LABELS.values()))}
    )
