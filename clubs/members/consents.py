"""Giving and withdrawing consent. Only a person's own word gives it, never a file."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.utils import timezone

from clubs.models import Consent, Member


def consents_of(member: Member) -> list[tuple[Consent.Kind, Consent | None]]:
    """Each kind that all are asked for or that they have given, with the one in force if there is one."""
    given = member.consents.filter(withdrawn_at=None).select_related("recorded_by")
    in_force = {consent.kind: consent for consent in given}
    return [(kind, in_force.get(kind)) for kind in Consent.Kind if kind in (*Consent.ASKED_OF_ALL, *in_force)]


def give(member: Member, kind: str, **record: Any) -> None:
    """One that is in force already keeps its record."""
    member.consents.get_or_create(kind=kind, withdrawn_at=None, defaults=record)


def withdraw(member: Member, kind: str) -> None:
    member.consents.in_force(kind).update(withdrawn_at=timezone.now())


def hand_over(duplicate: Member, kept: Member) -> None:
    for latest in _last_words(duplicate, kept):
        in_force = Consent.objects.filter(member__in=(duplicate, kept)).in_force(latest.kind)
        in_force.exclude(pk=latest.pk).update(withdrawn_at=_done_at(latest))
    duplicate.consents.update(member=kept)


def after_merging(duplicate: Member, kept: Member) -> list[Consent.Kind]:
    return [Consent.Kind(latest.kind) for latest in _last_words(duplicate, kept) if not latest.withdrawn_at]


def _last_words(*entries: Member) -> Iterator[Consent]:
    """Whatever the person did last, under either entry, holds."""
    for kind in Consent.Kind:
        if latest := max(Consent.objects.filter(member__in=entries, kind=kind), key=_done_at, default=None):
            yield latest


def _done_at(consent: Consent) -> datetime:
    return consent.withdrawn_at or consent.recorded_at
