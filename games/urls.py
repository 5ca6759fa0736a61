from django.urls import path

from games.corrections import views as corrections
from games.house_rules import views as house_rules
from games.leagues import views as leagues
from games.pages import views as pages
from games.play import views as play
from games.recording import logs, typed
from games.replay import views as replay
from games.sittings import views as sittings

app_name = "games"
urlpatterns = [
    path("", pages.home, name="home"),
    path("record/", typed.pick_players, name="record"),
    path("record/result/", typed.record_result, name="record-result"),
    path("record/log/", logs.read_log, name="read-log"),
    path("games/", pages.games, name="games"),
    path("games/<uuid:public_id>/", pages.game, name="game"),
    path("games/<uuid:public_id>/play/", play.play, name="play"),
    path("games/<uuid:public_id>/tap/", play.tap, name="tap"),
    path("games/<uuid:public_id>/replay/", replay.position, name="replay"),
    path("games/<uuid:public_id>/replay/<int:step>/", replay.position, name="replay"),
    path("games/<uuid:public_id>/log.txt", replay.log_file, name="log"),
    path("games/<uuid:public_id>/result/", corrections.set_result, name="set-result"),
    path("games/<uuid:public_id>/amend/", corrections.amend, name="amend"),
    path("games/<uuid:public_id>/void/", corrections.void, name="void"),
    path("games/<uuid:public_id>/restore/", corrections.restore, name="restore"),
    path("games/<uuid:public_id>/uphold/", corrections.uphold, name="uphold"),
    path("sittings/new/", sittings.pick_players, name="new-sitting"),
    path("sittings/start/", sittings.start, name="start-sitting"),
    path("sittings/<uuid:public_id>/", sittings.sitting, name="sitting"),
    path("sittings/<uuid:public_id>/deal/<int:number>/<int:dealer>/", sittings.enter_deal, name="enter-deal"),
    path("league/", leagues.league, name="league"),
    path("league/<slug:game_key>/", leagues.league, name="league"),
    path("settings/", house_rules.set_up, name="set-up"),
    path("settings/rules/<slug:game_key>/", house_rules.house_rules, name="house-rules"),
]
