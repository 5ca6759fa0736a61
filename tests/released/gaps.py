"""What the frozen club lacks. Freezing fails on any, so that a release cannot forget a new model or field."""

from django.apps import apps

from korttikerho.backups.contents import all_models, fields_in, label_of

_EXCEPTIONS = {"clubs.club.is_demo"}  # the demo is made afresh


def unfilled():
    """Each model that has no row, and each field that has only its default."""
    found = set()
    for model in all_models(apps):
        rows = list(model._base_manager.all())
        if not rows:
            found.add(label_of(model))
        for field in fields_in("server", model) if rows else ():
            if all(getattr(row, field.attname) == field.get_default() for row in rows):
                found.add(f"{label_of(model)}.{field.name}")
    return sorted(found - _EXCEPTIONS)
