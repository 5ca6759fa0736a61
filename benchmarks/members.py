"""`import_members` as a process of its own, from its start to its exit."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.commands import run_command
from benchmarks.measuring import Figure

_PEOPLE = 5000
_HEADINGS = "Etunimi;Sukunimi;Puhelin;Sähköposti;Osoite;Postinumero;Postitoimipaikka;Kotikunta;Syntymäaika;Jäsennumero"
_SYLLABLES = ("ai", "he", "jä", "ka", "ko", "lu", "ma", "ni", "pö", "ri", "sa", "tu", "ve")


def run() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        first, more, large = (
            member_list(folder, *stretch) for stretch in ((0, _PEOPLE), (_PEOPLE, _PEOPLE), (0, 4 * _PEOPLE))
        )
        for club in ("small", "large", "xlsx", "vcf"):
            run_command(folder, "create_club", club, club)
        files = {"CSV": ("small", first)}
        for kind in ("CSV", "xlsx", "vcf"):
            if kind != "CSV":
                files[kind] = kind, folder / f"list.{kind}"
                run_command(folder, "export_members", "small", "--format", kind, output=files[kind][1])
            seconds, megabytes = run_command(folder, "import_members", *files[kind])
            yield Figure(f"{_PEOPLE} members from {kind.upper()}", seconds, "into an empty club", most=5, unit=" s")
            yield Figure("Its memory", megabytes, "the process's peak", most=200, unit=" MB")
        yield Figure(
            "The same file again",
            run_command(folder, "import_members", "small", first)[0],
            "all known",
            most=5,
            unit=" s",
        )
        run_command(folder, "import_members", "large", large)
        strangers = member_list(folder, 4 * _PEOPLE, 4 * _PEOPLE)
        small, big = (
            run_command(folder, "import_members", *club_and_file, "--dry-run")[0]
            for club_and_file in (("small", more), ("large", strangers))
        )
        detail = f"{big:.1f} s against {small:.1f} s; quadratic would be 16"
        yield Figure("Checking four times the new people against four times the members", big / small, detail, most=6)


def member_list(folder: Path, start: int, count: int) -> Path:
    """Few enough names that many are shared or alike."""
    random, rows = Random(start), [_HEADINGS]
    for number in range(start, start + count):
        given, family = ("".join(random.choices(_SYLLABLES, k=length)).title() for length in (2, 3))
        born = f"{random.randint(1, 28)}.{random.randint(1, 12)}.{random.randint(30, 70)}"
        contacts = f"+46 70 174 06 {5 + number % 95:02};jasen{number}@example.org;Keksitty tie {number};99990;Mallila"
        rows.append(f"{given};{family}nen;{contacts};Mallila;{born};{number}")
    path = folder / f"list-{start}-{count}.csv"
    path.write_text("\n".join(rows), "cp1252")
    return path
