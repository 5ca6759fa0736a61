from dataclasses import dataclass

from django.utils.translation import gettext as _

from clubs.files.tables.table import Place


@dataclass(frozen=True)
class Problem:
    row: Place | None  # None for the whole list
    message: str
    is_card: bool = False

    def __str__(self) -> str:
        if self.row is None:
            return self.message
        place = _("Card %(row)s: %(message)s") if self.is_card else _("Row %(row)s: %(message)s")
        return place % {"row": self.row, "message": self.message}

    def __lt__(self, other: "Problem") -> bool:
        return (self.row or ()) < (other.row or ())
