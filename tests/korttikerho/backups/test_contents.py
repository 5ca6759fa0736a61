import json

from django.apps import apps
from django.db.models import AutoField

from korttikerho.backups.contents import IN_NO_FILE, OF_A_CLUB, OF_THE_SERVER_ONLY, all_models, label_of
from tests.korttikerho.backups.clubs import entries_of, file_of


def test_the_format_has_been_told_of_every_model():
    assert sorted(map(label_of, all_models(apps))) == sorted([*OF_A_CLUB, *OF_THE_SERVER_ONLY, *IN_NO_FILE])


def test_the_format_has_been_told_of_every_field():
    for label, table in OF_A_CLUB.items():
        fields = [field.name for field in apps.get_model(label)._meta.fields if not isinstance(field, AutoField)]
        assert sorted(fields) == sorted(f"{table.columns} {table.withheld}".split()), label


def test_the_club_that_the_other_tests_use_has_a_row_in_every_table(club, people):
    for content in (file_of(club), file_of()):
        tables = json.loads(entries_of(content)["manifest.json"])["tables"]
        assert [name for name, table in tables.items() if not table["rows"]] == []
