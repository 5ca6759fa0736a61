from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_leagues"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="result",
            index=models.Index(condition=models.Q(("approval", "awaited")), fields=["game"], name="awaited_results"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(condition=models.Q(("verdict", "disputed")), fields=["game"], name="disputed_results"),
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(
                condition=models.Q(("target__isnull", False)), fields=["evening"], name="sittings_with_a_target"
            ),
        ),
    ]
