"""Who may open a view. Every view wears one of these decorators, and a test holds it to that."""

from clubs.access.actor import Actor, ClubRequest, SignedInRequest
from clubs.access.readers import for_members, for_readers, for_visitors
from clubs.access.roles import for_organisers, for_scorers, for_the_owner, open_to_all, signed_in

__all__ = [
    "Actor",
    "ClubRequest",
    "SignedInRequest",
    "for_members",
    "for_organisers",
    "for_readers",
    "for_scorers",
    "for_the_owner",
    "for_visitors",
    "open_to_all",
    "signed_in",
]
