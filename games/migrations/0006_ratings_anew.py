from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def forget_what_was_derived(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Ratings are of another model now, and a closed season may rank players whom its minimum had left out."""
    database = editor.connection.alias
    apps.get_model("games", "RatedEvening")._base_manager.using(database).all().delete()
    apps.get_model("games", "Season")._base_manager.using(database).update(checked_for="")


class Migration(migrations.Migration):
    dependencies = [("games", "0005_left_early")]

    operations = [migrations.RunPython(forget_what_was_derived, migrations.RunPython.noop)]
