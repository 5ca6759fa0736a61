from itertools import groupby
from typing import Any

from django.db import migrations, models


def number_deals(apps: Any, schema_editor: Any) -> None:
    """In the order that score sheets showed them, which was the clock's."""
    games = apps.get_model("games", "Game")._base_manager
    rows = games.order_by("sitting", "entered_at", "pk").values_list("sitting", "pk", "deal_number")
    for _sitting, deals in groupby(list(rows), key=lambda row: row[0]):
        for number, (_, pk, stored) in enumerate(deals, start=1):
            if number != stored:
                games.filter(pk=pk).update(deal_number=number)


def close_played_evenings(apps: Any, schema_editor: Any) -> None:
    evenings = apps.get_model("games", "Evening")._base_manager
    evenings.filter(status="planned", games__isnull=False).update(status="closed")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="evening",
            name="is_removed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="deal_number",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="sitting",
            name="is_abandoned",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="result",
            name="change",
            field=models.CharField(
                choices=[
                    ("recorded", "Recorded"),
                    ("corrected", "Corrected"),
                    ("logged", "Log attached"),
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
        migrations.RunPython(number_deals, migrations.RunPython.noop),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(fields=("sitting", "deal_number"), name="one_game_for_a_deal"),
        ),
        migrations.RunPython(close_played_evenings, migrations.RunPython.noop),
    ]
