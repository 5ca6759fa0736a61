"""Whatever the bytes, a list is either read or refused in words."""

from random import Random

import pytest

from clubs.files.dates import PartialDate
from clubs.files.errors import UnreadableFileError
from clubs.lists.person import Person
from clubs.lists.writing import export
from tests.clubs.files.workbooks import parts_of, zipped
from tests.clubs.lists.lists import read

AINO = Person("Aino", "Näyte", "", "Espoo", ("+358400000101",), ("aino@example.org",), born=PartialDate(1948, 5, 3))
PIECES = [b"", b"\0", b"\xff", b"\n", b'"', b";", b":", b"=", b"\\", b"-", b"9" * 30, b"E+", b";QUOTED-PRINTABLE", b"<"]


def damaged(content, random):
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(content) + 1)
        piece = random.choice([*PIECES, random.randbytes(1), content[random.randrange(len(content) + 1) :][:20]])
        content = content[:start] + piece + content[start + random.choice([0, 0, 1, 8]) :]
    return content


def damaged_inside(content, random):
    parts = parts_of(content)
    name = random.choice([name for name in parts if "theme" not in name and "docProps" not in name])
    return zipped(parts | {name: damaged(parts[name], random)})


@pytest.mark.usefixtures("workbooks_in_process")
@pytest.mark.parametrize(
    ("kind", "damage"), [("csv", damaged), ("vcf", damaged), ("xlsx", damaged), ("xlsx", damaged_inside)]
)
def test_a_damaged_file_is_read_or_refused(kind, damage):
    content, random = export([AINO, AINO], kind), Random(0)
    answers = []
    for _ in range(200):
        try:
            answers.append(any(read(damage(content, random))))
        except UnreadableFileError as error:
            answers.append(str(error).endswith("."))
    assert all(answers)
