from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import chain, combinations

from django.db.models import Q

from clubs.long_lists import among
from clubs.models import Club, Member
from games.fees import owing
from games.members import merging, personal_data
from games.models import (
    Adjustment,
    Attendance,
    ClubSettings,
    Contender,
    Entrant,
    Evening,
    Finish,
    FixedTable,
    Game,
    Pairing,
    Partnership,
    Payment,
    Seat,
    Sitting,
)
from games.turnout import held_by, who_came


class PlayOfMembers:
    hand_over = staticmethod(merging.hand_over)
    data_of = staticmethod(personal_data.data_of)
    erase = staticmethod(personal_data.erase)

    def games_of(self, member: Member) -> int:
        return Game.objects.filter(
            sitting__seats__member=member, results__is_current=True, results__is_void=False
        ).count()

    def is_needed(self, members: Iterable[int]) -> set[int]:
        wanted = among(members)
        of_any = Q(one__in=wanted) | Q(other__in=wanted)
        pairs = [
            pair
            for model in (Pairing, Partnership)
            for pair in model.objects.filter(of_any).values_list("one", "other")
        ]
        return set(chain.from_iterable(pairs)) | {
            member
            for model in (Seat, Attendance, Adjustment, Finish, FixedTable, Payment, Entrant, Contender)
            for member in model.objects.filter(member__in=wanted).order_by().values_list("member", flat=True).distinct()
        }

    def latest_players(self, club: Club) -> tuple[date, set[int]] | None:
        held = held_by(club).filter(date__lte=club.today())
        if not (latest := held.last()):
            return None
        return latest.date, {member for _evening, member in who_came(held.filter(date=latest.date))}

    def seen_since(self, club: Club, day: date) -> set[int]:
        return {
            member for _evening, member in who_came(Evening.objects.filter(club=club, date__range=(day, club.today())))
        }

    def notes_fees(self, club: Club) -> bool:
        return ClubSettings.of(club).has_fees

    def unpaid(self, club: Club) -> dict[int, list[Member]]:
        return {fee.year: owing.unpaid(fee) for fee in owing.recent_fees(club)}

    def sat_together(self, one: Member, other: Member) -> date | None:
        shared = Sitting.objects.filter(seats__member=one).filter(seats__member=other)
        return shared.order_by("evening__date").values_list("evening__date", flat=True).last()

    def table_mates(self, members: Iterable[int]) -> set[frozenset[int]]:
        tables = defaultdict(list)
        for sitting, member in (
            Seat.objects.filter(member__in=among(members)).order_by().values_list("sitting", "member")
        ):
            tables[sitting].append(member)
        return {frozenset(pair) for seated in tables.values() for pair in combinations(seated, 2)}
