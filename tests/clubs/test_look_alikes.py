import pytest

from clubs.look_alikes import NameIndex

NAMES = ("Maija Liisa Kokeilu", "Väinö Äijälä", "Aino", "Sirkka-Liisa Testilä")


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        *(
            (spelling, NAMES[0])
            for spelling in ("Maija", "Maiija", "Maija K.", "Liisa Kokeilu", "Kokeilu, Maija Liisa")
        ),
        *((spelling, NAMES[1]) for spelling in ("Vaino Aijala", "Väinö Äijlä", "Äijälä Vänö", "Väniö Äijälä")),
        ("Aino Esimerkki", "Aino"),
        ("Sirkka Liisa Testilä", NAMES[3]),
        *((spelling, None) for spelling in ("Eino", "Maija Mallinen", "Kokeilu", "")),
    ],
)
def test_a_name_written_shorter_or_with_a_slip_is_found(typed, found):
    assert NameIndex((name, name) for name in NAMES).alike(typed) == ([found] if found else [])


def test_only_the_same_words_are_the_same_name():
    index = NameIndex((name, name) for name in NAMES)
    assert (index.same("ÄIJÄLÄ  väinö"), index.same("Vaino Aijala")) == (["Väinö Äijälä"], [])
