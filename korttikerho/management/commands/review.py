from korttikerho.management.logs import LogCommand, say
from scoring import Judgement
from scoring.review.output import review_as_json, review_in_words
from scoring.review.review import can_be_reviewed


class Command(LogCommand):
    help = say(
        "Tells the story of each game that has ended, and judges luck and skill where it can. Exits 0 if all were "
        "reviewed, 2 if any is unreadable, else 1.",
        "Kertoo päättyneen pelin käänteet ja arvioi tuurin ja taidon, jos voi. Paluuarvo on 0, jos kaikki käytiin "
        "läpi, 2, jos jotakin ei voi lukea, ja muuten 1.",
    )

    def succeeded(self, judgement: Judgement) -> bool:
        return can_be_reviewed(judgement)

    def as_json(self, judgement: Judgement, language: str) -> dict[str, object]:
        return review_as_json(judgement, language)

    def in_words(self, judgement: Judgement, language: str) -> list[str]:
        return review_in_words(judgement, language)
