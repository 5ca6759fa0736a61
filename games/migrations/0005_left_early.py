from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_deal_numbers")]

    operations = [
        migrations.AddField(model_name="attendance", name="left_early", field=models.BooleanField(default=False)),
    ]
