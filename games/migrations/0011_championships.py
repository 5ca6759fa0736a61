import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0007_visitors"),
        ("games", "0010_late_arrivals"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="name",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.CreateModel(
            name="Championship",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game_key", models.CharField(max_length=30)),
                ("ranking", models.JSONField(default=list)),
                ("rounds", models.PositiveSmallIntegerField(default=4)),
                (
                    "draw",
                    models.CharField(
                        choices=[
                            ("ahead", "By lot, all rounds at once"),
                            ("standing", "By standing: winners meet winners"),
                            ("ladder", "As a ladder: winners move up a table"),
                        ],
                        default="ahead",
                        max_length=20,
                    ),
                ),
                (
                    "teams",
                    models.CharField(
                        choices=[
                            ("none", "No team table"),
                            ("best", "Each club’s best players count"),
                            ("all", "All of a club’s players count"),
                            ("friendly", "Club against club: tables shared evenly, and one score such as 14–10"),
                        ],
                        default="best",
                        max_length=20,
                    ),
                ),
                ("team_size", models.PositiveSmallIntegerField(default=3)),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "evening",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.evening"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Stage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("semi-finals", "Semi-finals"),
                            ("final", "Final"),
                            ("play-off", "Play-off"),
                            ("lot", "Drawing of lots"),
                            ("choice", "The organiser’s decision"),
                        ],
                        max_length=20,
                    ),
                ),
                ("level", models.PositiveSmallIntegerField(default=0)),
                ("size", models.PositiveSmallIntegerField()),
                ("round", models.PositiveSmallIntegerField(null=True)),
                ("tables", models.PositiveSmallIntegerField(default=0)),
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
                    "championship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stages", to="games.championship"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Contender",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "fate",
                    models.CharField(
                        choices=[
                            ("tied", "Tied"),
                            ("withdrew", "Withdrew"),
                            ("kept", "Kept"),
                            ("passed-over", "Passed Over"),
                        ],
                        max_length=20,
                    ),
                ),
                ("place", models.PositiveSmallIntegerField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "stage",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="contenders", to="games.stage"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("team", models.CharField(blank=True, max_length=80)),
                ("final_place", models.PositiveSmallIntegerField(null=True)),
                ("team_place", models.PositiveSmallIntegerField(null=True)),
                (
                    "championship",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entrants", to="games.championship"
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
                "constraints": [
                    models.UniqueConstraint(fields=("championship", "member"), name="one_entry_for_a_player")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="stage",
            constraint=models.UniqueConstraint(fields=("championship", "round"), name="one_stage_in_a_round"),
        ),
        migrations.AddConstraint(
            model_name="contender",
            constraint=models.UniqueConstraint(fields=("stage", "member"), name="one_fate_at_a_stage"),
        ),
    ]
