import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.leagues


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0002_register"),
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Adjustment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("date", models.DateField()),
                ("is_opening", models.BooleanField(default=False)),
                ("games", models.IntegerField(null=True)),
                ("wins", models.IntegerField(null=True)),
                ("points", models.IntegerField(null=True)),
                ("cards_left", models.IntegerField(null=True)),
                ("place_points", models.IntegerField(null=True)),
                ("reason", models.TextField(blank=True)),
                ("request_token", models.UUIDField(null=True, unique=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
            ],
            options={
                "ordering": ["-is_opening", "date", "pk"],
            },
        ),
        migrations.CreateModel(
            name="EveningTotals",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("recipe", models.CharField(max_length=64)),
                ("revision", models.PositiveIntegerField()),
                ("tally", models.BinaryField()),
                ("places", models.JSONField()),
                (
                    "evening",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.evening",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Finish",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("was_guest", models.BooleanField(default=False)),
                ("was_leader", models.BooleanField(default=False)),
                ("is_champion", models.BooleanField(default=False)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("evening_kinds", models.JSONField(default=games.models.leagues.club_evenings)),
                ("counts_matches", models.BooleanField(default=False)),
                ("counts_guests", models.BooleanField(default=True)),
                ("ranking", models.JSONField(default=list)),
                ("min_games", models.PositiveSmallIntegerField(null=True)),
                ("best_evenings", models.PositiveSmallIntegerField(null=True)),
                ("first_games", models.PositiveSmallIntegerField(null=True)),
                ("place_points", models.JSONField(default=dict)),
                ("game_key", models.CharField(max_length=30)),
                ("is_main", models.BooleanField(default=False)),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "term",
                    models.CharField(
                        choices=[
                            ("half-year", "Autumn and spring apart"),
                            ("winter", "From autumn to spring"),
                            ("year", "A calendar year"),
                        ],
                        default="half-year",
                        max_length=20,
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RatedEvening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game_key", models.CharField(max_length=30)),
                ("position", models.PositiveIntegerField()),
                ("revision", models.PositiveIntegerField()),
                ("longest_streak", models.PositiveIntegerField()),
                ("highest_score", models.IntegerField()),
                (
                    "evening",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.evening",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("mean", models.FloatField()),
                ("deviation", models.FloatField()),
                ("streak", models.PositiveIntegerField()),
                ("longest_streak", models.PositiveIntegerField()),
                ("highest_score", models.IntegerField(null=True)),
                ("games", models.JSONField()),
                (
                    "after",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.ratedevening"
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ResultImport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("game_key", models.CharField(max_length=30)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "club",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"),
                ),
                ("new_evenings", models.ManyToManyField(related_name="+", to="games.evening")),
                ("new_members", models.ManyToManyField(related_name="+", to="clubs.member")),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("evening_kinds", models.JSONField(default=games.models.leagues.club_evenings)),
                ("counts_matches", models.BooleanField(default=False)),
                ("counts_guests", models.BooleanField(default=True)),
                ("ranking", models.JSONField(default=list)),
                ("min_games", models.PositiveSmallIntegerField(null=True)),
                ("best_evenings", models.PositiveSmallIntegerField(null=True)),
                ("first_games", models.PositiveSmallIntegerField(null=True)),
                ("place_points", models.JSONField(default=dict)),
                ("first", models.DateField()),
                ("last", models.DateField()),
                ("closed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("is_contested", models.BooleanField(default=False)),
                ("checked_for", models.CharField(blank=True, max_length=64)),
                (
                    "league",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seasons", to="games.league"
                    ),
                ),
            ],
        ),
        migrations.DeleteModel(
            name="WrongCode",
        ),
        migrations.AddField(
            model_name="adjustment",
            name="league",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="adjustments", to="games.league"
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="imported_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="games", to="games.resultimport"
            ),
        ),
        migrations.AddField(
            model_name="finish",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="finishes", to="games.season"
            ),
        ),
        migrations.AddConstraint(
            model_name="eveningtotals",
            constraint=models.UniqueConstraint(fields=("evening", "recipe"), name="one_set_of_totals"),
        ),
        migrations.AddConstraint(
            model_name="league",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_main", True)), fields=("club", "game_key"), name="one_main_league"
            ),
        ),
        migrations.AddConstraint(
            model_name="ratedevening",
            constraint=models.UniqueConstraint(fields=("evening", "game_key"), name="one_rating_of_an_evening"),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("league", "first", "last"), name="one_closing_of_a_season"),
        ),
        migrations.AddConstraint(
            model_name="finish",
            constraint=models.UniqueConstraint(fields=("season", "member"), name="one_finish_for_a_player"),
        ),
    ]
