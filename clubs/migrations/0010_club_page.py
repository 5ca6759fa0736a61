from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0009_consent_on_entry"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="has_page",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="club",
            name="introduction",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="consent",
            name="kind",
            field=models.CharField(
                choices=[
                    ("name", "The name may be shown in public results"),
                    ("contacts", "Other members may see the phone number and e-mail address"),
                    ("contact-person", "The name and phone number may be public, as the club’s contact person"),
                ],
                max_length=20,
            ),
        ),
    ]
