from django.urls import path

from clubs.members import views

app_name = "clubs"
urlpatterns = [
    path("members/", views.members, name="members"),
    path("members/<uuid:public_id>/", views.member, name="member"),
    path("members/<uuid:public_id>/remove/", views.remove, name="remove-member"),
]
