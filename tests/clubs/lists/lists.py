from datetime import date

from clubs.lists.reading import guess_surname_first, open_list

TODAY = date(2026, 3, 1)


def read(source):
    """The people and the problems, after the trip through a preview page that every list makes."""
    opened = open_list(source, TODAY)
    opened = opened.unpacked(opened.packed(), TODAY)
    reading = opened.read(opened.table, surname_first=guess_surname_first(opened.table))
    return [person for _number, person in reading.people], [str(problem) for problem in reading.problems]


def account(source):
    return open_list(source, TODAY).table.account()


def people(source):
    found, problems = read(source)
    assert problems == []
    return found


def card(*lines):
    return "\r\n".join(["BEGIN:VCARD", *lines, "END:VCARD", ""])


def spelt(text):
    return text.replace("A@", "aino@example.org").replace("E@", "eino@example.org")
