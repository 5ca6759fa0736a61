from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0004_edits"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="is_removed",
            field=models.BooleanField(default=False),
        ),
    ]
