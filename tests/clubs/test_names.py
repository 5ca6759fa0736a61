import pytest

from clubs.names import may_mean, short_names, sort_key, split_name


def test_finnish_alphabetical_order():
    ordered = ["Aino", "Aino Ö", "Ainola", "eino", "Émil", "Über", "Yrjö", "Zitting", "Åke", "Äijälä", "Öhman"]
    assert sorted(set(ordered), key=sort_key) == ordered


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("Aino", ("Aino", "")),
        ("  Anna  Maija\u00a0Ala-Malli ", ("Anna Maija", "Ala-Malli")),
        ("Åke von Testi", ("Åke", "von Testi")),
        ("Va\u0308ino\u0308 K.", ("Väinö", "K.")),
    ],
)
def test_a_name_splits_before_the_family_name(name, parts):
    assert split_name(name) == parts


@pytest.mark.parametrize("short", ["maija", "Maija K.", "Kokeilu Maija", "M. Kokeilu"])
def test_a_short_name_may_mean_the_full_one(short):
    assert may_mean(short, "Maija Kokeilu")


@pytest.mark.parametrize("short", ["Mai", "Maija T.", "M", "Maija Maija", "."])
def test_but_not_any_name(short):
    assert not may_mean(short, "Maija Kokeilu")


def test_short_names_grow_only_to_tell_people_apart():
    people = [("Aino", "Kokeilu"), ("Aino", "Mallinen"), ("Aino", "Malli"), ("Eino", "Näyte"), ("Helmi", "")]
    assert short_names(people) == ["Aino K.", "Aino Mallinen", "Aino Malli", "Eino", "Helmi"]
