from django.urls import path

from games.house_rules import views as house_rules
from games.leagues import views as leagues
from games.pages import views as pages
from games.recording import logs, typed

app_name = "games"
urlpatterns = [
    path("", pages.home, name="home"),
    path("record/", typed.pick_players, name="record"),
    path("record/result/", typed.record_result, name="record-result"),
    path("record/log/", logs.read_log, name="read-log"),
    path("games/", pages.games, name="games"),
    path("games/<uuid:public_id>/", pages.game, name="game"),
    path("league/", leagues.league, name="league"),
    path("league/<slug:game_key>/", leagues.league, name="league"),
    path("settings/", house_rules.set_up, name="set-up"),
    path("settings/rules/<slug:game_key>/", house_rules.house_rules, name="house-rules"),
]
