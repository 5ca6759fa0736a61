from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_sheet_layouts")]

    operations = [
        # In two steps, so that those who are here already get None: nobody knows what has been edited of them.
        migrations.AddField("details", "edited", models.JSONField(null=True)),
        migrations.AlterField("details", "edited", models.JSONField(default=list, null=True)),
        migrations.AddField("details", "replaced", models.JSONField(default=list)),
        migrations.AddField("journalentry", "name_stamps", models.JSONField(default=list)),
    ]
