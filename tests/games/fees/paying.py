"""Fees, through the app's own addresses."""

from games.fees.payments import Takings
from games.models import ClubSettings, Payment

ACCOUNT = "FI21 1234 5600 0007 85"  # the IBAN registry's example
YEAR = "/c/kerho/fees/2025/"


def turn_on(club, **changes):
    usual = {"has_yearly_fee": True, "has_evening_fee": True, "evening_cents": 250, "shows_report": True}
    usual |= {"account": ACCOUNT, "payee": "Koekerho ry"}
    ClubSettings.objects.update_or_create(club=club, defaults=usual | changes)


def set_fee(client, euros="15", year=YEAR, **more):
    return client.post(f"{year}sum/", {"cents": euros, **more}, follow=True)


def mark(client, *members, year=YEAR, **data):
    data = {"member": [member.public_id for member in members], "day": "3.2.2025", "cents": "15"} | data
    return client.post(year, data, follow=True)


def undo(client, payment):
    return client.post(f"/c/kerho/payments/{payment.public_id}/undo/", follow=True)


def tick(host, member, fee="2,50"):
    return host.post(f"paid/{member.public_id}/", paid=member.public_id, fee=fee)


def untick(host, member):
    return host.post(f"paid/{member.public_id}/")


def in_force():
    return [(payment.member.given_name, payment.cents) for payment in Takings(Payment.objects.all()).in_force]
