import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0006_one_apostrophe"),
        ("games", "0012_round_clock"),
    ]

    operations = [
        migrations.CreateModel(
            name="Partnership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("public_id", models.UUIDField(default=uuid.uuid4, editable=False, unique=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="evening",
            name="partners",
            field=models.CharField(
                blank=True,
                choices=[
                    ("none", "Everyone plays alone"),
                    ("drawn", "In pairs, with a new partner each round"),
                    ("fixed", "In fixed pairs"),
                ],
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="evening",
            name="rules",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="houserules",
            name="partners",
            field=models.CharField(
                choices=[
                    ("none", "Everyone plays alone"),
                    ("drawn", "In pairs, with a new partner each round"),
                    ("fixed", "In fixed pairs"),
                ],
                default="none",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="league",
            name="pair_games",
            field=models.CharField(
                choices=[
                    ("counted", "They count for both partners, along with other games"),
                    ("left-out", "They do not count"),
                    ("only", "Only they count, and the table is of players"),
                    ("by-pair", "Only they count, and the table is of fixed pairs"),
                ],
                default="counted",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="season",
            name="pair_games",
            field=models.CharField(
                choices=[
                    ("counted", "They count for both partners, along with other games"),
                    ("left-out", "They do not count"),
                    ("only", "Only they count, and the table is of players"),
                    ("by-pair", "Only they count, and the table is of fixed pairs"),
                ],
                default="counted",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="sitting",
            name="in_pairs",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sitting",
            name="rules",
            field=models.JSONField(default=dict),
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(condition=models.Q(("in_pairs", True)), fields=["evening"], name="sittings_in_pairs"),
        ),
        migrations.AddField(
            model_name="partnership",
            name="one",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
        ),
        migrations.AddField(
            model_name="partnership",
            name="other",
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name="+", to="clubs.member"),
        ),
    ]
