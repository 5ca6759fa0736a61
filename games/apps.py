from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # Both import models, which are not there until now.
        from clubs import hooks
        from games.members.hooks import PlayOfMembers

        hooks.play = PlayOfMembers()
