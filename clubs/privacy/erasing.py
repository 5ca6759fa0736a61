"""Erasing a person for good, while everyone else's results stand."""

from collections.abc import Callable, Sequence
from secrets import token_hex

from django.db import transaction
from django.db.models import Model
from django.dispatch import Signal

from clubs import hooks, names
from clubs.members import register
from clubs.members.erased import name_stamps
from clubs.models import Club, Details, ImportedPerson, JournalEntry, Member, MemberLink, Role, User
from clubs.privacy.redaction import GAP, redactor, rewrite
from clubs.privacy.scrubbing import scrub

Redact = Callable[[str], str]

person_erased = Signal()  # with the journal's `entry`, and the `logins` that were chosen to be closed


def erase(member: Member, author: User | None, logins: Sequence[Role] = ()) -> None:
    """Call it outside any transaction: the database's files are scrubbed after the change is in."""
    with transaction.atomic():
        member.club.lock()
        entry = JournalEntry.objects.create(
            club=member.club,
            kind=JournalEntry.Kind.PERSON_ERASED,
            subjects=register.ids_of(member),
            name_stamps=name_stamps(member),
            author=author,
        )
        changed = remove_traces(member, logins)
    person_erased.send_robust(Member, entry=entry, logins=[role.user for role in logins])
    scrub(changed)


def remove_traces(member: Member, logins: Sequence[Role]) -> set[type[Model]]:
    """The change itself, inside a transaction. Returns the tables to scrub."""
    in_own_texts, elsewhere = _redactors(member)
    changed = hooks.play.erase(member, in_own_texts, elsewhere)
    _redact_the_register(member.club, elsewhere)
    _close_logins(member, logins)
    namesakes = list(member.club.members.filter(sort_key=member.sort_key).exclude(pk=member.pk))
    _remove(member)
    for namesake in namesakes:  # a lone "(2)" would tell that there was another
        namesake.save()
    return {Club, Details, ImportedPerson, Member, User, *changed}


def likely_logins(member: Member, asker: User | None) -> list[Role]:
    """A member is not a login, but a username may be the same person's name."""
    roles = member.club.roles.exclude(user=asker).select_related("user")
    users = named_after(member, [role.user for role in roles])
    return [role for role in roles if role.user in users]


def named_after(member: Member, users: Sequence[User]) -> list[User]:
    redact = _redactors(member)[0]
    return [user for user in users if redact(user.username) != user.username]


def close_login(user: User) -> None:
    """Renamed, not deleted: results still say that some one login recorded them."""
    user.username = f"–{token_hex(3)}"
    user.set_unusable_password()
    user.save()


def _redactors(member: Member) -> tuple[Redact, Redact]:
    """For texts about their own tables, and for the rest. There a name that another member also has is left alone."""
    person = register.person_of(member)
    others = [other for other in register.everyone(member.club) if other.public_id != member.public_id]
    whole = _whole_names(member)
    parts = {word for name in whole for word in name.split()}
    shared = {word for other in others for word in names.folded(f"{other.name} {other.table_name}").split()}
    unshared = {name for name in whole | parts if " " in name or names.folded(name) not in shared}
    # What a spouse also has is theirs too.
    theirs = {contact for other in others for contact in (*other.phones, *other.emails, other.street)}
    phones, texts = set(person.phones) - theirs, {*person.emails, person.street} - theirs
    return redactor(whole | parts, phones, texts), redactor(unshared, phones, texts)


def _whole_names(member: Member) -> set[str]:
    return register.names_of(member) | {f"{given} {member.family_name}".strip() for given in member.given_name.split()}


def _redact_the_register(club: Club, redact: Redact) -> None:
    for field in ("notes", "next_of_kin"):
        # Marked as edited, or an old list would write the name back.
        rows = Details.objects.filter(member__club=club).exclude(**{field: ""})
        for pk, text, edited in rows.filter(edited__isnull=False).values_list("pk", field, "edited"):
            if redact(text) != text:
                rows.filter(pk=pk).update(edited=sorted({*edited, field}))
        rewrite(rows, field, redact)
    for field in ("privacy_notice", "introduction"):
        rewrite(Club.objects.filter(pk=club.pk), field, redact)
    for imported in ImportedPerson.objects.filter(of__club=club, changes__isnull=False):
        changes = imported.changes or {}
        # An old value that is no longer theirs, such as the erased person's phone, is not worth an undo.
        kept = {
            field: change
            for field, change in changes.items()
            if all(redact(text) == text for text in _texts_in(change))
        }
        if kept != changes:
            ImportedPerson.objects.filter(pk=imported.pk).update(changes=kept)


def _texts_in(value: object) -> list[str]:
    return [text for item in value for text in _texts_in(item)] if isinstance(value, list) else [str(value)]


def _close_logins(member: Member, chosen: Sequence[Role]) -> None:
    """Those chosen, and any that is in no club and has the person's whole name or e-mail address for a username."""
    users = [role.user_id for role in chosen]
    Role.objects.filter(pk__in=[role.pk for role in chosen]).delete()
    redact = redactor([name for name in _whole_names(member) if " " in name], [], register.person_of(member).emails)
    for user in User.objects.filter(is_owner=False, roles=None):
        if user.pk in users or redact(user.username) == GAP:
            close_login(user)


def _remove(member: Member) -> None:
    if not hooks.play.is_needed([member.pk]):
        member.delete()
        return
    for model in (Details, MemberLink, ImportedPerson):
        model.objects.filter(member=member).delete()
    member.consents.all().delete()
    member.forget_name()
    member.is_erased, member.status = True, Member.Status.LEFT
    member.save()
