from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0006_one_apostrophe"),
    ]

    operations = [
        migrations.AlterField(
            model_name="member",
            name="status",
            field=models.CharField(
                choices=[
                    ("member", "Member"),
                    ("guest", "Guest"),
                    ("visitor", "Championship visitor"),
                    ("on-break", "On a break"),
                    ("left", "Has left"),
                    ("deceased", "Deceased"),
                ],
                default="member",
                max_length=20,
            ),
        ),
    ]
