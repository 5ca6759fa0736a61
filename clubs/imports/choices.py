"""How a list is read: as the leader chooses on the preview page, as she chose last time, or as guessed."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from clubs.lists.fields import Field
from clubs.lists.headings import recognise
from clubs.lists.reading import MemberList, Origin, guess_surname_first
from clubs.models import Club
from clubs.sheet_preview import SheetPreview


class Choices:
    def __init__(self, club: Club, member_list: MemberList, answers: QueryDict | None = None) -> None:
        self.has_columns = member_list.origin != Origin.CARDS
        self.sheet = SheetPreview(club, "members", member_list.table, Field, answers)
        self.asks_order = self.has_columns and Field.NAME in self.sheet.table.kinds
        # Her order mends one guess. A file with the same headings whose names look otherwise is guessed afresh.
        self._guess = "family" if guess_surname_first(self.sheet.table) else "given"
        self._order = self.sheet.remembered.get(f"order for {self._guess}", self._guess)
        if answers and answers.get("order") in ("given", "family"):
            self._order = str(answers["order"])
        self.surname_first = self._order == "family"
        self.reading = member_list.read(self.sheet.table, surname_first=self.surname_first)

    @property
    def key(self) -> str:
        """Differs if the choices were changed after the people below them were shown."""
        return self.sheet.key + ("/" if self.asks_order and self.surname_first else "")

    def remember(self) -> None:
        name = f"order for {self._guess}"
        is_news = self._order != self.sheet.remembered.get(name, self._guess)
        self.sheet.remember({name: self._order} if is_news else {})

    def account(self) -> list[str]:
        """For a command, which cannot show the table: also what was guessed."""
        if not self.has_columns:
            return []
        guessed = [
            _("The column “%(heading)s” was read as: %(meaning)s.")
            % {"heading": column, "meaning": column.meaning.label}
            for column in self.sheet.table.columns
            if column.meaning and column.meaning != (recognise(column.heading) or recognise(str(column)))
            if (recognise(column.heading), column.meaning) != (Field.ADDRESS, Field.STREET)
        ]
        order = [_("The names were read with the family name first.")] if self.asks_order and self.surname_first else []
        return [*self.sheet.table.account(), *guessed, *order]
