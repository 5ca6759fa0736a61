"""One year's report, as rows of figures and as a paragraph."""

from django.utils.formats import number_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.models import Club
from games.leagues.history import History
from games.report.competitions import competitions_of
from games.report.meetings import Meetings
from games.report.membership import Membership, Span


class Year:
    def __init__(self, club: Club, number: int, spans: list[Span], leagues: list[History]) -> None:
        self.club, self.number = club, number
        self.meetings, self.membership = Meetings(club, number), Membership(spans, number)
        self.competitions = competitions_of(club, leagues, number, self.meetings.held)

    def figures(self) -> dict[str, object]:
        meetings, membership = self.meetings, self.membership
        return {
            _("Meetings held"): len(meetings.held),
            _("Attendances"): meetings.attendances,
            _("Mean attendance"): meetings.mean,
            _("Different people"): len(meetings.people),
            _("Guests among them"): meetings.guests,
            _("Games played"): meetings.games,
            _("Competitions held"): len(self.competitions),
            _("Members who joined"): len(membership.joined),
            _("Members who left or died"): len(membership.left),
            _("Members at the end"): membership.at_the_end,
        }

    def paragraph(self, before: "Year | None") -> str:
        """Each sentence has one figure that words agree with, so that it translates."""
        held, membership = len(self.meetings.held), self.membership
        met = ngettext("%(club)s met once in %(year)s.", "%(club)s met %(count)s times in %(year)s.", held)
        told = [met % {"club": self.club, "year": self.number, "count": held}]
        if held:
            told.append(self._attendance())
        if before:
            earlier = _("The year before, meetings numbered %(held)s and attendances %(attendances)s.")
            told.append(earlier % {"held": len(before.meetings.held), "attendances": before.meetings.attendances})
        joined, died = len(membership.joined), len(membership.deceased)
        left, count = len(membership.left) - died, membership.at_the_end
        counted = [
            (joined, ngettext("%(count)s new member joined.", "%(count)s new members joined.", joined)),
            (left, ngettext("%(count)s member left.", "%(count)s members left.", left)),
            (died, ngettext("%(count)s member died.", "%(count)s members died.", died)),
            (
                count,
                ngettext("The year ended with %(count)s member.", "The year ended with %(count)s members.", count),
            ),
        ]
        told += [sentence % {"count": number} for number, sentence in counted if number]
        decided = [competition for competition in self.competitions if competition.champions]
        if won := [
            f"{get_text_list(list(competition.champions), _('and'))} ({competition.name})" for competition in decided
        ]:
            told.append(_("The winners were: %(winners)s.") % {"winners": "; ".join(won)})
        return " ".join(told)

    def _attendance(self) -> str:
        people = len(self.meetings.people)
        sentence = ngettext(
            "Attendances came to %(attendances)s, or %(mean)s a meeting, and %(count)s person took part.",
            "Attendances came to %(attendances)s, or %(mean)s a meeting, and %(count)s different people took part.",
            people,
        )
        mean = number_format(self.meetings.mean or 0)
        return sentence % {"attendances": self.meetings.attendances, "mean": mean, "count": people}
