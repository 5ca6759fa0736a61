"""What the files hold. A club's file takes only what is listed here, so a new secret cannot slip into it."""

from graphlib import TopologicalSorter
from typing import Any, Literal, NamedTuple

from django.apps.registry import Apps
from django.db.models import AutoField, Field, Model

Scope = Literal["club", "server"]

APPS = ("clubs", "games")
CLUB, USER = "clubs.club", "clubs.user"


class Table(NamedTuple):
    path_to_club: str
    columns: str
    withheld: str = ""  # these get their defaults when the file is opened


_RANKED_BY = (
    "evening_kinds counts_matches counts_guests pair_games ranking min_games best_evenings first_games place_points"
)

OF_A_CLUB = {
    CLUB: Table(
        "pk", "public_id slug name time_zone is_published has_page introduction privacy_notice", "is_demo is_removed"
    ),
    USER: Table("", "username", "public_id password last_login is_owner"),  # those whom the other rows name
    "clubs.member": Table(
        "club",
        "public_id club given_name family_name table_name status is_guest is_erased birth_year sort_key search_text "
        "namesake",
    ),
    "clubs.details": Table(
        "member__club",
        "member municipality phones emails street postcode city country birth_month birth_day joined left number "
        "next_of_kin notes former_names former_ids edited replaced self_edited_on search_text",
    ),
    "clubs.consent": Table("member__club", "member kind how given_on recorded_by recorded_at withdrawn_at"),
    "clubs.journalentry": Table("club", "club kind format people subjects name_stamps author created_at"),
    "clubs.memberimport": Table("club", "public_id club author created_at"),
    "clubs.importedperson": Table("of__club", "of member changes digest"),
    "clubs.sheetlayout": Table("club", "club digest choices"),
    "games.clubsettings": Table(
        "club",
        "club approver shows_reviews shows_report has_yearly_fee account payee has_evening_fee evening_cents",
        "feed_secret",
    ),
    "games.houserules": Table("club", "club game_key is_played way table_size partners rules"),
    "games.fixedtable": Table("member__club", "public_id member table"),
    "games.pairing": Table("one__club", "public_id one other together"),
    "games.partnership": Table("one__club", "public_id one other"),
    "games.evening": Table(
        "club",
        "public_id club date name kind status is_removed starts_at ends_at place series round game_key partners rules "
        "revision",
    ),
    "games.attendance": Table("evening__club", "evening member has_left left_early plays"),
    "games.sitting": Table(
        "evening__club",
        "public_id evening game_key target is_abandoned is_cut_short in_pairs rules round table",
        "request_token",
    ),
    "games.seat": Table("sitting__evening__club", "sitting number member"),
    "games.game": Table(
        "evening__club",
        "public_id sitting evening order deal_number entered_at revision rules dealer claimed_winners claimed_scores "
        "note fingerprint imported_by",
        "request_token",
    ),
    "games.event": Table("game__evening__club", "game revision seat action undoes created_at", "request_token"),
    "games.result": Table(
        "game__evening__club",
        "game version is_current evidence verdict approval approver_seat is_void is_ruled ending token_seat entered "
        "change reason author created_at engine_version",
        "request_token",
    ),
    "games.placing": Table("result__game__evening__club", "result seat place score cards_left"),
    "games.latearrival": Table("game__evening__club", "game reason meant_for rival round table"),
    "games.amendment": Table(
        "sitting__evening__club",
        "sitting old_member new_member game old_date new_date reason author created_at",
        "request_token",
    ),
    "games.championship": Table("evening__club", "evening game_key ranking rounds draw teams team_size closed_at"),
    "games.entrant": Table("member__club", "championship member team final_place team_place"),
    "games.stage": Table(
        "championship__evening__club", "public_id championship kind level size round tables author created_at"
    ),
    "games.contender": Table("member__club", "stage member fate place"),
    "games.resultimport": Table("club", "public_id club game_key author created_at"),
    "games.resultimport_new_members": Table("resultimport__club", "resultimport member"),
    "games.resultimport_new_evenings": Table("resultimport__club", "resultimport evening"),
    "games.league": Table("club", f"public_id club game_key is_main name term {_RANKED_BY}"),
    "games.season": Table(
        "league__club", f"public_id league first last closed_at is_contested {_RANKED_BY}", "checked_for"
    ),
    "games.finish": Table("season__league__club", "season member was_guest was_leader is_champion"),
    "games.adjustment": Table(
        "league__club",
        "public_id league member date is_opening games wins points cards_left place_points reason author "
        "imported_by fingerprint",
        "request_token",
    ),
    "games.yearlyfee": Table("club", "club year cents due_on"),
    "games.eveningfee": Table("evening__club", "evening cents"),
    "games.payment": Table("member__club", "public_id member yearly_fee evening cents day author created_at"),
    "games.reversal": Table("payment__member__club", "payment author created_at"),
}

# Ways in, which belong to this server.
OF_THE_SERVER_ONLY = {"clubs.role", "clubs.memberlink", "games.tablecard"}

# Derived or short-lived. An invitation, if brought back, would work a second time.
IN_NO_FILE = {
    "games.eveningtotals",
    "games.gamereview",
    "games.phonesignal",
    "games.ratedevening",
    "games.rating",
    "games.receipt",
    "games.roundclock",
    "clubs.guess",
    "clubs.invitation",
}


def all_models(apps: Apps) -> list[type[Model]]:
    return [model for model in apps.get_models(include_auto_created=True) if model._meta.app_label in APPS]


def models_in(scope: Scope, apps: Apps) -> list[type[Model]]:
    """Each after those it refers to. `apps` may be the models of an earlier schema."""
    wanted = [
        model
        for model in all_models(apps)
        if (label_of(model) in OF_A_CLUB if scope == "club" else label_of(model) not in IN_NO_FILE)
    ]
    targets: dict[type[Model], list[Any]] = {
        model: [field.related_model for field in fields_in(scope, model) if field.is_relation] for model in wanted
    }
    return list(TopologicalSorter(targets).static_order())


def fields_in(scope: Scope, model: type[Model]) -> list["Field[Any, Any]"]:
    fields = [field for field in model._meta.fields if not isinstance(field, AutoField)]
    if scope == "server":
        return fields
    listed = OF_A_CLUB[label_of(model)].columns.split()
    return [field for field in fields if field.name in listed]


def label_of(model: Any) -> str:
    return str(model._meta.label_lower)
