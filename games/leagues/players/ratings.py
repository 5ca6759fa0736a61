"""Ratings, as they are stored after each evening."""

from datetime import date

from django.db.models import Max, QuerySet

from clubs.models import Member
from games.leagues.history import History
from games.leagues.players.rating_updates import catch_up, latest_forms, rated_evenings
from games.models import Rating
from scoring.leagues.meetings import Placed
from scoring.leagues.ratings import Form
from scoring.leagues.totals import Contest


class Ratings:
    """Making one brings the stored ratings up to date."""

    def __init__(self, history: History) -> None:
        self._league, self._rated = history.league, rated_evenings(history.league)
        catch_up(history)

    def record(self, field: str) -> tuple[int, list[tuple[int, int]]]:
        """The highest `longest_streak` or `highest_score`, and each member and evening that has it, oldest first."""
        best = self._rated.aggregate(best=Max(field, default=0))["best"]
        holders = Rating.objects.filter(after__in=self._rated.filter(**{field: best}).values("pk"), **{field: best})
        return best, list(holders.order_by("pk").values_list("member", "after__evening")) if best else []

    def latest(self) -> dict[int, Form]:
        return latest_forms(Rating.objects.filter(after__in=self._rated))

    def of(self, member: Member) -> list[tuple[date, Form]]:
        rows = self._rows_of(member).values_list("after__evening__date", *Form._fields)
        return [(day, Form(*form)) for day, *form in rows]

    def games_of(self, member: Member) -> list[Contest]:
        """In the order played, without their scores."""
        stored = (game for games in self._rows_of(member).values_list("games", flat=True) for game in games)
        return [Contest(key, **Placed(*placed)._asdict()) for key, *placed in stored]

    def _rows_of(self, member: Member) -> QuerySet[Rating]:
        return Rating.objects.filter(member=member, after__game_key=self._league.game_key).order_by("pk")
