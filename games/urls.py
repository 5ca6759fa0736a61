from django.urls import URLPattern, URLResolver, include, path

from games.championships import closing as crowning
from games.championships import setting_up, stage_views
from games.championships import views as championships
from games.championships.entrants import views as entering
from games.club_page import views as club_page
from games.deals import approvals
from games.deals.corrections import views as corrections
from games.deals.late import deciding
from games.deals.play import views as play
from games.deals.recording import logs, typed
from games.deals.replay import views as replay
from games.deals.sittings import begun_offline, matches, rules
from games.deals.sittings import page as sheet
from games.deals.sittings import views as sittings
from games.evenings import attendance_file, check_in, entrants
from games.evenings import rules as evening_rules
from games.evenings import views as evenings
from games.evenings.calendar import views as calendar
from games.evenings.hall import big_screen, clock
from games.evenings.hall import printing as hall_printing
from games.evenings.paper import entry, printing
from games.evenings.phones import cards
from games.evenings.seating import by_hand, partnerships, wishes
from games.evenings.seating import views as seating
from games.fees import door, tin_page, treasurer, year_pages
from games.house_rules import views as house_rules
from games.imports import export_page, opening
from games.imports import views as imports
from games.leagues.pages import bonuses, breakdown, choosing, closing, grid, race, settings_views, sharing
from games.leagues.pages import views as leagues
from games.leagues.players import records
from games.leagues.players import views as players
from games.pages import offline, table, year_settings
from games.pages import views as pages
from games.report import views as report
from games.reviews import views as reviews

game_patterns = [
    path("", pages.game, name="game"),
    path("play/", play.play, name="play"),
    path("tap/", play.tap, name="tap"),
    path("notes/", play.notes, name="notes"),
    path("replay/", replay.position, name="replay"),
    path("replay/<int:step>/", replay.position, name="replay"),
    path("review/", reviews.review, name="review"),
    path("log.txt", replay.log_file, name="log"),
    path("result/", corrections.set_result, name="set-result"),
    path("amend/", corrections.amend, name="amend"),
    path("void/", corrections.void, name="void"),
    path("restore/", corrections.restore, name="restore"),
    path("uphold/", corrections.uphold, name="uphold"),
    path("approve/", approvals.approve, name="approve"),
    path("decide/", deciding.decide, name="decide-late"),
]

championship_patterns = [
    path("results/", championships.results_page, name="championship-results"),
    path("change/", setting_up.change, name="change-championship"),
    path("entrants/", entering.teams, name="entrants"),
    path("entrants/add/", entering.add, name="enter-players"),
    path("entrants/remove/", entering.remove, name="remove-entrants"),
    path("cut/", stage_views.cut, name="cut"),
    path("cut/begin/", stage_views.begin, name="begin-stage"),
    path("cut/tie/", stage_views.settle_tie, name="settle-tie"),
    path("cut/withdraw/", stage_views.withdraw, name="withdraw"),
    path("cut/seats/", stage_views.decide_seats, name="decide-seats"),
    path("cut/take-back/", stage_views.take_back, name="take-back-stage"),
    path("close/", crowning.close, name="close-championship"),
    path("reopen/", crowning.reopen, name="reopen-championship"),
]

evening_patterns: list[URLPattern | URLResolver] = [
    path("", championships.evening, name="evening"),
    path("championship/", include(championship_patterns)),
    path("start/", evenings.start, name="start-evening"),
    path("close/", evenings.close, name="close-evening"),
    path("change/", calendar.change_evening, name="change-evening"),
    path("rules/", evening_rules.evening_rules, name="evening-rules"),
    path("games/", pages.games, name="evening-games"),
    path("screen/", big_screen.big_screen, name="big-screen"),
    path("clock/", clock.time_left, name="time-left"),
    path("attendance.csv", attendance_file.of_evening, name="attendance"),
    path("present/<uuid:member_id>/", check_in.toggle, name="check-in"),
    path("paid/<uuid:member_id>/", door.tick, name="tick-fee"),
    path("tin/", tin_page.tin_page, name="tin"),
    path("guest/", check_in.add_guest, name="add-guest"),
    path("entrants/", entrants.add_entrants, name="add-entrants"),
    path("rounds/<int:number>/", by_hand.seating, name="seating"),
    path("rounds/<int:number>/draw/", seating.draw_round, name="draw"),
    path("rounds/<int:number>/begin/", seating.begin_round, name="begin-round"),
    path("rounds/<int:number>/clock/", clock.set_clock, name="set-clock"),
    path("rounds/<int:number>/results/", entry.enter_round, name="enter-round"),
    path("print/seating/", printing.seating, name="print-seating"),
    path("print/sheets/", printing.named_sheets, name="print-sheets"),
    path("print/results/", printing.results, name="print-results"),
    path("print/diplomas/", hall_printing.diplomas, name="print-diplomas"),
]

league_patterns = [
    path("", leagues.league, name="league"),
    path("dates/", choosing.other_dates, name="league-dates"),
    path("players/<uuid:member_id>/", breakdown.breakdown, name="breakdown"),
    path("race/", race.race, name="race"),
    path("grid/", grid.grid, name="grid"),
    path("share/", sharing.share, name="share-league"),
    path("table.<slug:suffix>", sharing.export, name="export-league"),
    path("settings/", settings_views.settings, name="league-settings"),
    path("another/", settings_views.another, name="another-league"),
    path("remove/", settings_views.remove, name="remove-league"),
    path("bonuses/", bonuses.bonuses, name="bonuses"),
    path("opening/", opening.opening_balances, name="opening"),
    path("close/", closing.close, name="close-season"),
    path("decide/", closing.decide, name="decide-season"),
    path("reopen/", closing.reopen, name="reopen-season"),
]

app_name = "games"
urlpatterns = [
    path("", club_page.or_club_page(pages.home), name="home"),
    path("about/", club_page.page, name="club-page"),
    path("about/page.html", club_page.page_file, name="club-page-file"),
    path("offline/", offline.offline, name="offline"),
    path("record/", typed.pick_players, name="record"),
    path("record/result/", typed.record_result, name="record-result"),
    path("record/log/", logs.read_log, name="read-log"),
    path("games/", pages.games, name="games"),
    path("games/export/", export_page.export_results, name="export-results"),
    path("games/<uuid:public_id>/", include(game_patterns)),
    path("sittings/new/", sittings.pick_players, name="new-sitting"),
    path("sittings/start/", sittings.start, name="start-sitting"),
    path("sittings/begin/", begun_offline.begin, name="begin-sitting"),
    path("sittings/<uuid:public_id>/", sheet.sitting, name="sitting"),
    path("sittings/<uuid:public_id>/deals/", sheet.deals, name="deals"),
    path("sittings/<uuid:public_id>/target/", matches.set_target, name="set-target"),
    path("sittings/<uuid:public_id>/end/", matches.cut_short, name="cut-short"),
    path("sittings/<uuid:public_id>/share/", matches.share, name="share-match"),
    path("sittings/<uuid:public_id>/rules/", rules.table_rules, name="table-rules"),
    path("sittings/<uuid:public_id>/abandon/", matches.abandon, name="abandon-match"),
    path("sittings/<uuid:public_id>/deal/<int:number>/<int:dealer>/", sittings.enter_deal, name="enter-deal"),
    path("evenings/", calendar.calendar, name="calendar"),
    path("evenings/new/", calendar.new_evening, name="new-evening"),
    path("evenings/new/championship/", setting_up.new, name="new-championship"),
    path("evenings/tonight/", evenings.start_tonight, name="start-tonight"),
    path("evenings/attendance.csv", attendance_file.of_period, name="attendance"),
    path("evenings/replace-feed/", calendar.replace_feed, name="replace-feed"),
    path("evenings/<uuid:public_id>/", include(evening_patterns)),
    path("record/round/", entry.enter_round, name="enter-round"),
    path("print/tick-off/", printing.tick_off_list, name="print-tick-off"),
    path("print/sheets/<slug:game_key>/", printing.blank_sheets, name="print-blank-sheets"),
    path("print/cards/", cards.print_cards, name="print-cards"),
    path("phones/", cards.phones, name="phones"),
    path("phones/switch/", cards.switch, name="phones-switch"),
    path("phones/cards/<int:number>/replace/", cards.replace_card, name="replace-card"),
    path("table/", table.table, name="table"),
    path("table/players/", table.own_players, name="table-players"),
    path("settings/reviews/", reviews.switch, name="review-switch"),
    path("settings/pairs/", partnerships.partnerships, name="partnerships"),
    path("settings/page/", club_page.set_up, name="club-page-settings"),
    path("settings/wishes/", wishes.wishes, name="wishes"),
    path("league/", leagues.league, name="league"),
    path("league/<slug:key>/", include(league_patterns)),
    path("players/", players.players, name="players"),
    path("players/<uuid:member_id>/", players.player, name="player"),
    path("players/<uuid:member_id>/against/<uuid:opponent_id>/", players.meetings, name="meetings"),
    path("players/<uuid:member_id>/review/<slug:game_key>/", reviews.player_sums, name="review-sums"),
    path("records/", records.records, name="records"),
    path("import/", imports.import_results, name="import-results"),
    path("import/<uuid:public_id>/undo/", imports.undo, name="undo-results"),
    path("fees/", year_pages.year_page, name="fees"),
    path("fees/<int:year>/", year_pages.year_page, name="fees"),
    path("fees/<int:year>/sum/", year_pages.set_fee, name="set-fee"),
    path("fees/<int:year>/print/", year_pages.printout, name="print-fees"),
    path("fees/<int:year>/export/", treasurer.export, name="export-fees"),
    path("payments/<uuid:public_id>/undo/", year_pages.undo, name="undo-payment"),
    path("report/", report.report, name="report"),
    path("report/<int:year>/", report.report, name="report"),
    path("report/<int:year>/members/<uuid:member_id>/", report.fill_in_year, name="fill-in-year"),
    path("settings/year/", year_settings.year_settings, name="year-settings"),
    path("rules/", house_rules.rulebook, name="rules"),
    path("rules/<slug:game_key>/", house_rules.rulebook, name="rules"),
    path("settings/", house_rules.set_up, name="set-up"),
    path("settings/rules/<slug:game_key>/", house_rules.house_rules, name="house-rules"),
]
