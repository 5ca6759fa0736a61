"""The day of a log, whose `date` is free text."""

import re
from datetime import date

from django.utils.translation import gettext as _

from clubs.files.dates import typed_day
from scoring.text import excerpt

_WHOLE_DATE = re.compile(r"(?<![\d.])(?:\d\d?\.\d\d?\.\d{4}|\d{4}-\d\d-\d\d)(?!\d)")


def day_of_log(remark: str, today: date) -> tuple[date | None, str]:
    """With what to tell the user, unless it was plain. None if she must say."""
    if not remark:
        return today, _("The log has no date. Change this if the game was not played today.")
    if day := typed_day(remark, today):
        return day, ""
    quoted, found = {"text": excerpt(remark)}, _WHOLE_DATE.findall(remark)
    if len(found) == 1 and (day := typed_day(found[0], today)):
        return day, _("The log says “%(text)s”.") % quoted
    return None, _("The log says “%(text)s”, which could not be read as a day. Write it as day.month.year.") % quoted
