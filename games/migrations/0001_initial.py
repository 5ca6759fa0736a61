import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.club_settings


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clubs", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="WrongCode",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sender", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="ClubSettings",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "approver",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Nobody: a result counts at once"),
                            ("player", "A second player at the table"),
                            ("leader", "An organiser"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "feed_secret",
                    models.CharField(default=games.models.club_settings.new_secret, max_length=32, unique=True),
                ),
                (
                    "club",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Evening",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("date", models.DateField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("league", "Club evening"),
                            ("tournament", "Tournament"),
                            ("friendly", "Friendly evening"),
                        ],
                        default="league",
                        max_length=20,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("planned", "Planned"),
                            ("open", "Open"),
                            ("closed", "Closed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="closed",
                        max_length=20,
                    ),
                ),
                ("starts_at", models.TimeField(null=True)),
                ("ends_at", models.TimeField(null=True)),
                ("place", models.CharField(blank=True, max_length=120)),
                ("series", models.UUIDField(null=True)),
                ("round", models.PositiveSmallIntegerField(default=0)),
                ("game_key", models.CharField(blank=True, max_length=30)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "club",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"),
                ),
            ],
            options={
                "ordering": ["date", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("has_left", models.BooleanField(default=False)),
                ("plays", models.CharField(blank=True, max_length=30)),
                (
                    "member",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
                ),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="attendances", to="games.evening"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="FixedTable",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("table", models.PositiveSmallIntegerField()),
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("order", models.PositiveIntegerField()),
                ("entered_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("request_token", models.UUIDField(null=True, unique=True)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("rules", models.JSONField()),
                ("dealer", models.PositiveSmallIntegerField(null=True)),
                ("claimed_winners", models.JSONField(default=list)),
                ("claimed_scores", models.JSONField(default=list)),
                ("note", models.TextField(blank=True)),
                ("fingerprint", models.CharField(blank=True, db_index=True, max_length=64)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.evening"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("revision", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("action", models.TextField(blank=True)),
                ("undoes", models.PositiveIntegerField(default=0)),
                ("request_token", models.UUIDField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "ordering": ["revision"],
            },
        ),
        migrations.CreateModel(
            name="HouseRules",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("game_key", models.CharField(max_length=30)),
                ("is_played", models.BooleanField(default=True)),
                (
                    "way",
                    models.CharField(
                        choices=[
                            ("numbers", "Numbers"),
                            ("cards", "The cards left in each hand"),
                            ("order", "The players’ order"),
                            ("winner", "Only the winner"),
                            ("ruling", "Points as you decide"),
                        ],
                        default="numbers",
                        max_length=20,
                    ),
                ),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                ("rules", models.JSONField(default=dict)),
                (
                    "club",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("together", models.BooleanField()),
                (
                    "one",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
                ),
                (
                    "other",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("version", models.PositiveIntegerField()),
                ("is_current", models.BooleanField(default=True)),
                (
                    "evidence",
                    models.CharField(
                        blank=True,
                        choices=[("reported", "Reported"), ("counted", "Counted"), ("verified", "Verified")],
                        max_length=20,
                    ),
                ),
                ("verdict", models.CharField(blank=True, max_length=20)),
                (
                    "approval",
                    models.CharField(
                        choices=[("not-needed", "Not Needed"), ("awaited", "Awaited"), ("given", "Given")],
                        default="not-needed",
                        max_length=20,
                    ),
                ),
                ("approver_seat", models.PositiveSmallIntegerField(null=True)),
                ("is_void", models.BooleanField(default=False)),
                ("is_ruled", models.BooleanField(default=False)),
                ("ending", models.CharField(blank=True, max_length=20)),
                ("token_seat", models.PositiveSmallIntegerField(null=True)),
                ("entered", models.JSONField(default=dict)),
                (
                    "change",
                    models.CharField(
                        choices=[
                            ("recorded", "Recorded"),
                            ("corrected", "Corrected"),
                            ("upheld", "Left to stand"),
                            ("reopened", "Opened again by undoing"),
                            ("approved", "Approved"),
                            ("voided", "Voided"),
                            ("restored", "Restored"),
                        ],
                        default="recorded",
                        max_length=20,
                    ),
                ),
                ("reason", models.TextField(blank=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("engine_version", models.PositiveSmallIntegerField()),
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
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Placing",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("seat", models.PositiveSmallIntegerField()),
                ("place", models.PositiveSmallIntegerField(null=True)),
                ("score", models.IntegerField(null=True)),
                ("cards_left", models.PositiveSmallIntegerField(null=True)),
                (
                    "result",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placings",
                        to="games.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
                ("game_key", models.CharField(max_length=30)),
                ("target", models.PositiveSmallIntegerField(null=True)),
                ("round", models.PositiveSmallIntegerField(null=True)),
                ("table", models.PositiveSmallIntegerField(null=True)),
                ("request_token", models.UUIDField(null=True, unique=True)),
                (
                    "evening",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sittings", to="games.evening"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="seats", to="games.sitting"
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddField(
            model_name="game",
            name="sitting",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.sitting"
            ),
        ),
        migrations.CreateModel(
            name="Amendment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("old_date", models.DateField(null=True)),
                ("new_date", models.DateField(null=True)),
                ("reason", models.TextField(blank=True)),
                ("request_token", models.UUIDField(null=True)),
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
                    "new_member",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "old_member",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="clubs.member"
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="games.game"
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="amendments", to="games.sitting"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TableCard",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("code", models.CharField(max_length=8, unique=True)),
                ("secret", models.CharField(max_length=32, unique=True)),
                ("printed_for", models.CharField(blank=True, max_length=300)),
                (
                    "club",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.club"),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.AddIndex(
            model_name="evening",
            index=models.Index(fields=["club", "date"], name="games_eveni_club_id_cda861_idx"),
        ),
        migrations.AddConstraint(
            model_name="evening",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open")), fields=("club",), name="one_open_evening"
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(fields=("evening", "member"), name="one_check_in"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("game", "revision"), name="one_event_for_a_revision"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("game", "request_token"), name="one_event_for_a_request"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.CheckConstraint(
                condition=models.Q(("action", ""), ("undoes", 0), _connector="XOR"),
                name="event_is_an_action_or_an_undo",
            ),
        ),
        migrations.AddConstraint(
            model_name="houserules",
            constraint=models.UniqueConstraint(fields=("club", "game_key"), name="one_set_of_house_rules"),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(fields=("one", "other"), name="one_wish_for_a_pair"),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.CheckConstraint(
                condition=models.Q(("one__lt", models.F("other"))), name="a_pair_has_one_order"
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("game", "version"), name="one_result_for_a_version"),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_current", True)), fields=("game",), name="one_current_result"
            ),
        ),
        migrations.AddConstraint(
            model_name="placing",
            constraint=models.UniqueConstraint(fields=("result", "seat"), name="one_placing_for_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("sitting", "number"), name="one_member_in_a_seat"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("sitting", "member"), name="one_seat_for_a_member"),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("evening", "order"), name="one_game_at_each_point_of_evening"),
        ),
        migrations.AddConstraint(
            model_name="tablecard",
            constraint=models.UniqueConstraint(fields=("club", "number"), name="one_card_for_a_table"),
        ),
    ]
