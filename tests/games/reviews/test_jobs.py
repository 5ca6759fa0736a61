import sys
from time import sleep

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, GameReview
from games.reviews.jobs import Job, Jobs
from games.reviews.storing import ask_for_review, ready_review
from scoring.review.review import review_of
from scoring.verdict import judge
from tests.games.reviews.reviewing import DEAL, appraisals

REVIEW = review_of(judge(DEAL))


def test_the_workers_process_gives_the_engines_figures():
    jobs = Jobs()
    jobs.add("deal", REVIEW)
    for _ in range(3000):
        if not jobs.find("deal").has_ended:
            sleep(0.1)
    assert jobs.find("deal").appraisals == appraisals()


@pytest.mark.parametrize("worker", [(sys.executable, "-c", "input(); raise MemoryError"), ("no-such-program",)])
def test_a_worker_that_fails_ends_its_job_and_is_logged(worker, monkeypatch, caplog):
    monkeypatch.setattr("games.reviews.jobs._WORKER", worker)
    (job := Job(REVIEW)).run()
    assert (job.has_failed, "could not be appraised" in caplog.text) == (True, True)


def test_only_so_many_jobs_wait_and_those_never_picked_up_make_room(jobs):
    for key in range(150):
        jobs.add(key, REVIEW)
    assert (len(jobs.waiting()), jobs.find(149)) == (100, None)
    jobs.finish()
    jobs.add(149, REVIEW)
    assert jobs.waiting() == [jobs.find(149)]


def test_a_review_is_made_once_and_writes_one_row_and_no_revision(game, jobs):
    revisions = list(Game.objects.values_list("revision", "evening__revision"))
    with CaptureQueriesContext(connection) as queries:
        assert [ask_for_review(game).stored for _ in range(2)] == [None, None]
        assert len(jobs.waiting()) == 1
        jobs.finish()
        assert [ask_for_review(game).stored.appraisals for _ in range(2)] == [appraisals()] * 2
    assert [query["sql"].split()[0] for query in queries if not query["sql"].startswith("SELECT")] == ["INSERT"]
    assert (jobs.waiting(), list(Game.objects.values_list("revision", "evening__revision"))) == ([], revisions)


@pytest.mark.parametrize("field", ["revision", "engine_version", "review_version"])
def test_a_review_of_another_revision_or_version_is_made_again(game, jobs, field):
    for _ in range(2):
        assert ask_for_review(game).stored is None
        jobs.finish()
        assert ready_review(game) is not None
        assert GameReview.objects.update(**{field: 0}) == 1


def test_a_job_is_not_taken_for_a_later_revisions(game, jobs):
    ask_for_review(game)
    game.update(note="Changed meanwhile")
    game.refresh_from_db()
    jobs.finish()
    assert ready_review(game) is None
