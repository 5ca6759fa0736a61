from dataclasses import dataclass
from uuid import UUID

from clubs.files.dates import PartialDate

# In characters. "phone" and "email" are each one of them.
LONGEST = {
    "given_name": 80,
    "family_name": 80,
    "table_name": 80,
    "municipality": 80,
    "phone": 16,
    "email": 254,
    "street": 200,
    "postcode": 12,
    "city": 80,
    "country": 80,
    "number": 30,
    "next_of_kin": 300,
    "notes": 4000,
}
MOST_CONTACTS = 10  # phones, and e-mail addresses


@dataclass(frozen=True, slots=True)
class Person:
    """What a file says about someone. It has no consent, which a file can never grant."""

    given_name: str = ""
    family_name: str = ""
    table_name: str = ""
    municipality: str = ""  # the legal home, which is not the postal town
    phones: tuple[str, ...] = ()  # first the one to call first
    emails: tuple[str, ...] = ()
    street: str = ""
    postcode: str = ""
    city: str = ""
    country: str = ""
    born: PartialDate | None = None
    joined: PartialDate | None = None
    left: PartialDate | None = None
    number: str = ""
    next_of_kin: str = ""
    notes: str = ""  # the only text with line breaks
    status: str = ""  # blank if unknown
    public_id: UUID | None = None  # only in our own exports

    @property
    def name(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()
