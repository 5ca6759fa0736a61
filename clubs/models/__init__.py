from clubs.models.clubs import LONGEST_NAME, Club, Invitation, Role
from clubs.models.details import Details
from clubs.models.imports import ImportedPerson, MemberImport, SheetLayout
from clubs.models.members import Member
from clubs.models.privacy import Consent, JournalEntry, MemberLink
from clubs.models.public import PublicModel
from clubs.models.users import DEMO, Guess, User

__all__ = [
    "DEMO",
    "LONGEST_NAME",
    "Club",
    "Consent",
    "Details",
    "Guess",
    "ImportedPerson",
    "Invitation",
    "JournalEntry",
    "Member",
    "MemberImport",
    "MemberLink",
    "PublicModel",
    "Role",
    "SheetLayout",
    "User",
]
