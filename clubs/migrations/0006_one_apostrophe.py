from typing import Any

from django.db import migrations
from django.db.models import Value
from django.db.models.functions import Replace


def straighten(apps: Any, _schema_editor: Any) -> None:
    """Stored search texts get the one apostrophe that a search now asks for."""
    for name in ("Member", "Details"):
        for mark in "’\u2018\u02bc\u00b4`\u2032":
            rows = apps.get_model("clubs", name).objects.filter(search_text__contains=mark)
            rows.update(search_text=Replace("search_text", Value(mark), Value("'")))


class Migration(migrations.Migration):
    dependencies = [("clubs", "0005_removed_clubs")]

    operations = [migrations.RunPython(straighten, migrations.RunPython.noop)]
