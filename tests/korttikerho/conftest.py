import io

import pytest
from django.core.management import call_command


@pytest.fixture
def command(db, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")

    def call(*arguments):
        call_command(*map(str, arguments), stdout=(output := io.StringIO()))
        return output.getvalue()

    return call
