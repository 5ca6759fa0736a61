import pytest


@pytest.fixture
def bring(club, command, tmp_path):
    def import_members(content, *flags, slug="kerho"):
        (tmp_path / "list").write_bytes(content.encode("cp1252") if isinstance(content, str) else content)
        return command("import_members", slug, tmp_path / "list", *flags)

    return import_members
