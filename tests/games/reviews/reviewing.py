"""Reviews without the wait: one deal is really appraised, once, and every job gets those figures."""

from functools import cache
from unittest.mock import patch

from games.reviews import storing
from games.reviews.jobs import Job, Jobs
from scoring.review.appraisal_data import as_data
from scoring.review.review import review_of
from scoring.verdict import judge
from tests.doing import played_log, stored_game

DEAL = played_log("ristiseiska")


@cache
def appraisals():
    return [as_data(appraisal) for appraisal in review_of(judge(DEAL)).appraisals()]


class JobsByHand(Jobs):
    def _work(self):
        pass

    def waiting(self) -> list[Job]:
        return [job for job in self._jobs.values() if not job.has_ended]

    def finish(self):
        for job in self.waiting():
            job.appraisals, job.has_ended = appraisals(), True


def reviewed_deals(members, count):
    games = [stored_game(members[0].club, members, DEAL) for _ in range(count)]
    with patch.object(storing, "_jobs", JobsByHand()) as jobs:
        for game in games:
            game.refresh_from_db()
            storing.ask_for_review(game)
            jobs.finish()
            storing.ask_for_review(game)
    return games
