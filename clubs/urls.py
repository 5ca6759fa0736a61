from django.urls import include, path

from clubs.imports import views as imports
from clubs.members import duplicate_pages, exporting, links, own_pages, printing, reaching, views
from clubs.privacy import consent_pages
from clubs.privacy import views as privacy
from clubs.roles import views as roles

member_patterns = [
    path("", views.member, name="member"),
    path("edit/", views.edit, name="edit-member"),
    path("consents/", consent_pages.of_one, name="member-consents"),
    path("link/", links.link, name="member-link"),
    path("merge/", duplicate_pages.choose, name="merge-with"),
    path("merge/<uuid:other_id>/", duplicate_pages.merge, name="merge"),
    path("data/", privacy.export_person, name="export-person"),
    path("erase/", privacy.erase, name="erase"),
]

app_name = "clubs"
urlpatterns = [
    path("members/", views.members, name="members"),
    path("members/<uuid:public_id>/", include(member_patterns)),
    path("members/add/", views.add_members, name="add-members"),
    path("members/new/", views.add_one, name="add-member"),
    path("members/reach/", reaching.reach, name="reach"),
    path("members/phones/", printing.phone_list, name="phone-list"),
    path("members/labels/", printing.labels, name="labels"),
    path("members/birthdays/", printing.birthdays, name="birthdays"),
    path("members/links/", links.all_links, name="member-links"),
    path("members/duplicates/", duplicate_pages.likely, name="duplicates"),
    path("members/export/", exporting.export, name="export-members"),
    path("members/imports/", imports.import_members, name="import-members"),
    path("members/imports/<uuid:public_id>/undo/", imports.undo, name="undo-members"),
    path("me/", own_pages.own_page, name="own-page"),
    path("me/edit/", own_pages.edit, name="edit-own"),
    path("me/others/", own_pages.others, name="other-members"),
    path("privacy/", privacy.notice, name="notice"),
    path("settings/privacy/", privacy.privacy, name="privacy"),
    path("settings/privacy/notice/", privacy.edit_notice, name="edit-notice"),
    path("settings/privacy/consents/<slug:kind>/", consent_pages.of_everyone, name="consents"),
    path("settings/roles/", roles.roles, name="roles"),
    path("settings/roles/<uuid:public_id>/", roles.role, name="role"),
]
