"""Stored totals, kept positions and watching pages hold while a revision stays the same. Only this module raises one.

A model says which games and evenings its rows bear on, and every way of writing them raises those in the same
transaction. Loading a backup goes by the base manager, which raises nothing.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import Any, ClassVar, TypeVar

from django.apps import apps
from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver

from clubs.long_lists import among
from clubs.models import Member

Row = TypeVar("Row", bound="Revising")


class RevisingQuerySet(QuerySet[Row]):
    @transaction.atomic(savepoint=False)
    def update(self, **changes: Any) -> int:
        rows = self.model._base_manager.filter(pk__in=among(self.values_list("pk", flat=True)))
        if any(self.model._meta.get_field(name).is_relation for name in changes):
            _raise_for_stored(rows)  # those that the rows are leaving
        if updated := super().update(**changes):
            _raise_for_stored(rows)
        return updated

    @transaction.atomic(savepoint=False)
    def bulk_create(self, objs: Iterable[Row], *args: Any, **kwargs: Any) -> list[Row]:
        if rows := super().bulk_create(objs, *args, **kwargs):
            _raise_for_new(rows)
        return rows

    @transaction.atomic(savepoint=False)
    def delete(self) -> tuple[int, dict[str, int]]:
        _raise_for_stored(self)
        return super().delete()

    delete.queryset_only = True  # type: ignore[attr-defined]  # as Django's: no `objects.delete()`


class Revising(models.Model):
    of_games: ClassVar[tuple[str, ...]] = ()  # lookups from a row to the games whose revisions it raises
    of_evenings: ClassVar[tuple[str, ...]] = ()

    objects = RevisingQuerySet.as_manager()

    class Meta:
        abstract = True

    @transaction.atomic(savepoint=False)
    def save(self, **options: Any) -> None:
        if self._state.adding:
            super().save(**options)
            _raise_for_new([self])
        else:
            # A revision in memory may be behind, and is never written back.
            names = options.get("update_fields") or [field.name for field in self._meta.fields if not field.primary_key]
            self.update(**{name: getattr(self, name) for name in names if name != "revision"})

    def update(self, **changes: Any) -> None:
        """Save these changes and no others."""
        self._own_row().update(**changes)
        for name, value in changes.items():
            setattr(self, name, value)

    @transaction.atomic(savepoint=False)
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        _raise_for_stored(self._own_row())
        return super().delete(*args, **kwargs)

    def _own_row(self) -> QuerySet[Any]:
        return type(self)._default_manager.filter(pk=self.pk)


def evenings_of(sitting: str) -> tuple[str, ...]:
    """A match may go on another day, and counts on the evening of whichever deal decides it."""
    return f"{sitting}__evening", f"{sitting}__games__evening"


@receiver(post_save, sender=Member)
def _on_member_saved(instance: Member, created: bool, **_: Any) -> None:
    """The pages that watch the open evening show names."""
    if not created:
        evenings = apps.get_model("games", "Evening").objects.filter(club=instance.club_id, status="open")
        _raise("Evening", [evenings.values("pk")])


def _raise_for_stored(rows: QuerySet[Any]) -> None:
    for name, lookups in _bearings(rows.model):
        _raise(name, [rows.values(lookup) for lookup in lookups])


def _raise_for_new(rows: list[Any]) -> None:
    """By one for each row, so that an event's revision is the game's after it. Spares a tap a subquery."""
    model = type(rows[0])
    for name, lookups in _bearings(model):
        found = []
        for parent, _, onwards in (lookup.partition("__") for lookup in lookups):
            if field := next((field for field in model._meta.fields if field.name == parent), None):
                keys = among({getattr(row, field.attname) for row in rows})
                found.append(field.related_model._base_manager.filter(pk__in=keys).values(onwards) if onwards else keys)
        _raise(name, found, by=len(rows))


def _bearings(model: type[Revising]) -> list[tuple[str, tuple[str, ...]]]:
    """Games first, in the order that a tap locks them."""
    return [("Game", model.of_games), ("Evening", model.of_evenings)]


def _raise(name: str, keys: list[Any], by: int = 1) -> None:
    if keys:
        any_of = reduce(or_, (Q(pk__in=some_keys) for some_keys in keys))
        apps.get_model("games", name)._base_manager.filter(any_of).update(revision=F("revision") + by)
