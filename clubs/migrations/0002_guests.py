from typing import Any

from django.db import migrations, models


def mark_guests(apps: Any, _schema_editor: Any) -> None:
    apps.get_model("clubs", "Member").objects.filter(status="guest").update(is_guest=True)


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="member",
            name="is_guest",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.RunPython(mark_guests, migrations.RunPython.noop),
    ]
