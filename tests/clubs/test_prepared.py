from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from clubs.models import Member
from clubs.prepared import prepared


def playing(slug, public_id):
    return Member.objects.filter(public_id=public_id, club__slug=slug).playing().select_related("club")


def test_each_run_gives_what_the_plain_query_would(members, django_assert_num_queries):
    Member.objects.filter(pk=members[1].pk).update(status="left")
    run = prepared(playing)
    asked = [(slug, member.public_id) for slug in ("kerho", "kerho' OR ''='", "%s") for member in members]
    assert [run(*own) for own in asked] == [list(playing(*own)) for own in asked]
    with django_assert_num_queries(1):
        (found,) = run("kerho", members[2].public_id)
        assert (found.public_id, found.club.name, found.is_guest) == (members[2].public_id, "Koekerho", False)


def test_the_query_is_built_once(members):
    builds = []

    @prepared
    def names(pk):
        builds.append(pk)
        return Member.objects.filter(pk=pk).values_list("given_name", flat=True)

    assert ([names(member.pk) for member in members[:2]], len(builds)) == ([["Aino"], ["Eino"]], 1)


@pytest.mark.django_db(transaction=True)
def test_threads_get_their_own_rows(members):
    run = prepared(playing)

    def ask(member):
        try:
            return all(run("kerho", member.public_id) == [member] for _ in range(50))
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(ask, members)) == [True] * 4
