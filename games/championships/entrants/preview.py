"""A list of entrants as it would be saved, with the two things that only the organiser knows."""

from collections import Counter
from functools import cached_property

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from clubs import names
from clubs.files.tables.table import Table
from clubs.models import Consent, User
from clubs.sheet_preview import SheetPreview
from games.championships.entrants import saving
from games.championships.entrants.matching import Match, Matches
from games.championships.entrants.reading import Meaning, lines_of
from games.models import Championship


class NamingForm(forms.Form):
    agreed = forms.ChoiceField(
        label=_("Have they agreed to be named in public results?"),
        choices=[("all", _("Yes, everyone agreed on entering")), ("some", _("Only those whom I tick below"))],
        widget=forms.RadioSelect({"class": "stacked"}),
        error_messages={"required": _("Answer this too.")},
    )


class Preview:
    """It writes nothing before `save`. `answers` are those of its own page."""

    def __init__(self, championship: Championship, table: Table[Meaning], answers: QueryDict | None) -> None:
        self._championship, self._answers = championship, answers or QueryDict()
        self.sheet = SheetPreview(championship.evening.club, "entrants", table, Meaning, answers)
        lines, self.problems = lines_of(self.sheet.table)
        self.matches = Matches(championship, lines)
        self.is_as_shown = self._answers.get("shown") == self.matches.key
        self.naming = NamingForm(answers if self.is_as_shown and "save" in self._answers else None)
        self.ticked = set(self._answers.getlist("named"))
        likely = {match.key for match in self.matches.new if match.is_likely}
        self.same = set(self._answers.getlist("same")) if self.is_as_shown else likely

    @property
    def teams(self) -> list[tuple[str, int]]:
        counts = Counter(match.line.team for match in self.matches.new)
        return sorted(counts.items(), key=lambda counted: (not counted[0], names.sort_key(counted[0])))

    @property
    def known(self) -> list[Match]:
        return [match for match in self.matches.new if match.is_likely]

    @property
    def doubts(self) -> list[Match]:
        return [match for match in self.matches.new if match.member and not match.is_likely]

    @property
    def entered_already(self) -> int:
        return len(self.matches.all) - len(self.matches.new)

    @property
    def to_ask(self) -> list[Match]:
        return [match for match in self.matches.new if not self._has_consent(match, in_force=True)]

    @property
    def have_withdrawn(self) -> list[Match]:
        """An answer for everyone does not undo what one person has asked for."""
        return [match for match in self.to_ask if self._has_consent(match, in_force=False)]

    @property
    def is_answered(self) -> bool:
        return self.is_as_shown and "save" in self._answers and (not self.to_ask or self.naming.is_valid())

    def save(self, author: User | None) -> None:
        everyone = {match.key for match in self.to_ask} - {match.key for match in self.have_withdrawn}
        agreed = self.ticked | (everyone if self._answers.get("agreed") == "all" else set())
        entered = saving.enter(self._championship, self.matches.new, self.same)
        saving.note_consents([member for key, member in entered.items() if key in agreed], author)
        self.sheet.remember()

    def _has_consent(self, match: Match, *, in_force: bool) -> bool:
        return bool(match.member and match.key in self.same and (match.member.pk, in_force) in self._consents)

    @cached_property
    def _consents(self) -> set[tuple[int, bool]]:
        known = [match.member for match in self.matches.new if match.member]
        given = Consent.objects.filter(member__in=known, kind=Consent.Kind.NAME).values_list("member", "withdrawn_at")
        return {(member, not withdrawn_at) for member, withdrawn_at in given}
