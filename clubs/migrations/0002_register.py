import uuid
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import clubs.models.privacy
from clubs.names import folded


def derive_fields(apps: Any, _schema_editor: Any) -> None:
    for member in apps.get_model("clubs", "Member").objects.all():
        member.is_guest = member.status == "guest"
        member.search_text = folded(f"{member.given_name} {member.family_name}")
        member.save()


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Details",
            fields=[
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="details",
                        serialize=False,
                        to="clubs.member",
                    ),
                ),
                ("municipality", models.CharField(blank=True, max_length=80)),
                ("phones", models.JSONField(default=list)),
                ("emails", models.JSONField(default=list)),
                ("street", models.CharField(blank=True, max_length=200)),
                ("postcode", models.CharField(blank=True, max_length=12)),
                ("city", models.CharField(blank=True, max_length=80)),
                ("country", models.CharField(blank=True, max_length=80)),
                ("birth_month", models.PositiveSmallIntegerField(null=True)),
                ("birth_day", models.PositiveSmallIntegerField(null=True)),
                ("joined", models.CharField(blank=True, max_length=10)),
                ("left", models.CharField(blank=True, max_length=10)),
                ("number", models.CharField(blank=True, max_length=30)),
                ("next_of_kin", models.CharField(blank=True, max_length=300)),
                ("notes", models.TextField(blank=True)),
                ("former_names", models.JSONField(default=list)),
                ("former_ids", models.JSONField(default=list)),
                ("self_edited_on", models.DateField(null=True)),
                ("search_text", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(db_index=True, max_length=64)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="club",
            name="is_published",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="privacy_notice",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="invitation",
            name="issuer",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.role"
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="kind",
            field=models.CharField(
                choices=[("organiser", "Organiser"), ("scorer", "Scorer")], default="organiser", max_length=20
            ),
        ),
        migrations.AddField(
            model_name="invitation",
            name="user",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="is_erased",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="is_guest",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="search_text",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="member",
            name="table_name",
            field=models.CharField(blank=True, max_length=80),
        ),
        migrations.CreateModel(
            name="JournalEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("register-exported", "The register was exported"),
                            ("club-exported", "The whole club was saved as a file"),
                            ("person-exported", "One person’s data was exported"),
                            ("person-erased", "A person was erased"),
                        ],
                        max_length=20,
                    ),
                ),
                ("format", models.CharField(blank=True, max_length=10)),
                ("people", models.PositiveIntegerField(default=1)),
                ("subjects", models.JSONField(default=list)),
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
            ],
        ),
        migrations.CreateModel(
            name="MemberImport",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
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
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ImportedPerson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("changes", models.JSONField(null=True)),
                ("digest", models.CharField(blank=True, max_length=64)),
                (
                    "member",
                    models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
                ),
                (
                    "of",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="people", to="clubs.memberimport"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MemberLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("secret", models.CharField(default=clubs.models.privacy.new_secret, max_length=32, unique=True)),
                (
                    "member",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="link", to="clubs.member"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Consent",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("name", "The name may be shown in public results"),
                            ("contacts", "Other members may see the phone number and e-mail address"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "how",
                    models.CharField(
                        choices=[
                            ("spoken", "Said so"),
                            ("paper", "On paper"),
                            ("message", "In a message"),
                            ("own-link", "On their own page"),
                        ],
                        max_length=20,
                    ),
                ),
                ("given_on", models.DateField()),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("withdrawn_at", models.DateTimeField(null=True)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="consents", to="clubs.member"
                    ),
                ),
                (
                    "recorded_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("withdrawn_at", None)),
                        fields=("member", "kind"),
                        name="one_consent_in_force",
                    )
                ],
            },
        ),
        migrations.RunPython(derive_fields, migrations.RunPython.noop),
    ]
