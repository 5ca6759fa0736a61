from django.urls import include, path
from django.views.i18n import set_language

from clubs.access import open_to_all
from clubs.members import own_pages
from clubs.roles import passwords
from games.evenings.calendar import views as calendar
from games.evenings.phones import joining
from korttikerho import club_list, front, removal, web_app, welcome
from korttikerho.backups import new_club_page, recovery, take_back_page
from korttikerho.backups import views as backups
from korttikerho.manual import views as manual

handler403 = "korttikerho.server.failures.forbidden"
handler404 = "korttikerho.server.failures.not_found"
handler500 = "korttikerho.server.failures.server_error"

urlpatterns = [
    path("", front.front, name="front"),
    path("clubs/", club_list.clubs, name="clubs"),
    path("clubs/new/", club_list.new_club, name="new-club"),
    path("clubs/file/", new_club_page.add_from_file, name="add-from-file"),
    path("clubs/invite/", club_list.invite_again, name="invite-again"),
    path("clubs/practice/", club_list.practise, name="practise"),
    path("clubs/removed/<slug:slug>/", removal.removed, name="removed-club"),
    path("welcome/<str:secret>/", welcome.welcome, name="welcome"),
    path("welcome/<str:secret>/demo/", welcome.open_demo, name="open-demo"),
    path("welcome/<str:secret>/file/", welcome.continue_from_file, name="continue-from-file"),
    path("recover/", recovery.recover, name="recover"),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker),
    path("sign-in/", front.sign_in, name="sign-in"),
    path("sign-out/", front.sign_out, name="sign-out"),
    path("language/", open_to_all(set_language), name="language"),
    path("m/<slug:secret>/", own_pages.by_link, name="member-link"),
    path("password/<str:secret>/", passwords.new_password, name="new-password"),
    path("t/", joining.by_code, name="table-code"),
    path("t/<slug:secret>/", joining.by_qr_code, name="table-qr-code"),
    path("calendar/<slug:secret>.ics", calendar.feed, name="calendar-feed"),
    path("c/<slug:slug>/settings/backups/", backups.backups, name="backups"),
    path("c/<slug:slug>/settings/backups/folder/", backups.copy_folder, name="copy-folder"),
    path("c/<slug:slug>/settings/backups/take-back/", take_back_page.take_back, name="take-back"),
    path("c/<slug:slug>/settings/remove/", removal.remove, name="remove-club"),
    path("c/<slug:slug>/help/", manual.guide, name="guide"),
    path("c/<slug:slug>/help/deputy/", manual.handover, name="handover"),
    path("c/<slug:slug>/", include("games.urls")),
    path("c/<slug:slug>/", include("clubs.urls")),
]
