"""No way of writing leaves a revision as it was."""

import pytest
from django.apps import apps
from django.utils import timezone

from games.models import (
    Attendance,
    Championship,
    Contender,
    Entrant,
    Evening,
    Event,
    Game,
    Placing,
    Result,
    RoundClock,
    Seat,
    Sitting,
    Stage,
)
from games.models.revisions import Revising, RevisingQuerySet
from tests.doing import played

OF_ONE_EVENING = {
    Attendance: {"has_left": True},
    RoundClock: {"minutes": 45},
    Championship: {"rounds": 5},
    Entrant: {"team": "Kuopio"},
    Stage: {"size": 8},
    Contender: {"place": 1},
}
CHANGES = {
    **OF_ONE_EVENING,
    Evening: {"place": "Sali"},
    Sitting: {"target": 500},
    Seat: {"number": 5},
    Game: {"note": "x"},
    Event: {"action": "pass"},
    Result: {"is_void": True},
    Placing: {"score": 1},
}
NOT_OF_A_GAME, NOT_OF_AN_EVENING = (Evening, *OF_ONE_EVENING), (Event,)


def by_save(row, changes):
    vars(row).update(changes)
    row.save()


def by_bulk_update(row, changes):
    vars(row).update(changes)
    type(row).objects.bulk_update([row], list(changes))


WAYS = {
    "save": by_save,
    "bulk_update": by_bulk_update,
    "update": lambda row, changes: row.update(**changes),
    "queryset update": lambda row, changes: type(row).objects.filter(pk=row.pk).update(**changes),
    "delete": lambda row, changes: row.delete(),
    "queryset delete": lambda row, changes: type(row).objects.filter(pk=row.pk).delete(),
}


def revisions():
    return {
        (model, pk): revision
        for model in (Game, Evening)
        for pk, revision in model.objects.values_list("pk", "revision")
    }


@pytest.fixture
def match(club, members):
    """Two deals on two days, and a game that has nothing to do with them."""
    first = played(club, members[:2], [0, 3], "2025-09-01", target=200)
    second = played(club, members[:2], [0, 4], "2025-09-08", at=first.sitting)
    Event.objects.create(game=first, revision=99, seat=0, action="stop")
    Attendance.objects.create(evening=first.evening, member=members[0])
    RoundClock.objects.create(evening=first.evening, round=1, minutes=30, ends_at=timezone.now())
    championship = Championship.objects.create(evening=first.evening, game_key="skip-bo")
    championship.entrants.create(member=members[0])
    championship.stages.create(kind="lot", size=4).contenders.create(member=members[0], fate="tied")
    return first, second, played(club, members[2:], [0, 5], "2025-09-15")


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("model", CHANGES)
def test_a_write_raises_the_revisions_that_it_bears_on_and_no_others(match, model, way):
    first, second, unrelated = match
    before = revisions()
    WAYS[way](model.objects.earliest("pk"), CHANGES[model])
    unchanged = {key for key, revision in revisions().items() if revision <= before[key]}
    assert {(Game, unrelated.pk), (Evening, unrelated.evening_id)} <= unchanged
    assert ((Game, first.pk) in unchanged) == (model in NOT_OF_A_GAME and (Game, first.pk) in revisions())
    assert ((Evening, first.evening_id) in unchanged) == (model in NOT_OF_AN_EVENING)
    assert ((Evening, second.evening_id) in unchanged) == (model in (*NOT_OF_AN_EVENING, *OF_ONE_EVENING))


@pytest.mark.parametrize("in_bulk", [False, True])
def test_a_new_row_raises_them_too(match, members, in_bulk):
    first, second, _ = match
    seat, before = Seat(sitting=first.sitting, number=2, member=members[2]), revisions()
    Seat.objects.bulk_create([seat]) if in_bulk else seat.save()
    risen = {key for key, revision in revisions().items() if revision > before[key]}
    assert risen == {key for game in (first, second) for key in ((Game, game.pk), (Evening, game.evening_id))}


def test_a_row_that_moves_raises_those_it_left_and_those_it_joined(match):
    first, _, unrelated = match
    before = revisions()
    Attendance.objects.update(evening=unrelated.evening)
    risen = {key for key, revision in revisions().items() if revision > before[key]}
    assert risen == {(Evening, first.evening_id), (Evening, unrelated.evening_id)}


def test_saving_a_stale_copy_never_lowers_a_revision(match):
    stale = Evening.objects.earliest("pk")
    for place in ("Sali", "Aula"):
        Evening.objects.update(place=place)
    latest = Evening.objects.earliest("pk").revision
    stale.save()
    assert Evening.objects.earliest("pk").revision > latest


def test_a_new_name_reaches_the_pages_that_watch_the_open_evening(club, members):
    evening = Evening.objects.create(club=club, date=club.today(), status=Evening.Status.OPEN)
    members[0].table_name = "Aikku"
    members[0].save()
    assert Evening.objects.get().revision > evening.revision


def test_every_model_about_an_evening_or_a_game_raises_revisions():
    shown_by_none = {"Amendment", "EveningTotals", "GameReview", "RatedEvening"}  # history, and what is derived
    shown_by_none |= {"EveningFee", "LateArrival", "Payment", "PhoneSignal"}  # on no page that waits for a revision
    models = set(apps.get_app_config("games").get_models())
    revising = {model for model in models if issubclass(model, Revising)}
    pointing = {model for model in models if any(field.related_model in revising for field in model._meta.fields)}
    assert {model.__name__ for model in pointing - revising} == shown_by_none
    assert revising == set(CHANGES)
    assert all(isinstance(model.objects.all(), RevisingQuerySet) for model in revising)
