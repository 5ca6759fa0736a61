from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0008_fees"),
    ]

    operations = [
        migrations.AlterField(
            model_name="consent",
            name="how",
            field=models.CharField(
                choices=[
                    ("spoken", "Said so"),
                    ("paper", "On paper"),
                    ("message", "In a message"),
                    ("own-link", "On their own page"),
                    ("entry", "On entering a championship"),
                ],
                max_length=20,
            ),
        ),
    ]
