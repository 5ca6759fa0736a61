from korttikerho.management.logs import LogCommand, say
from scoring import Judgement, Verdict, output


class Command(LogCommand):
    help = say(
        "Replays game logs and tells their verdicts. Exits 0 if all are verified, 2 if any is unreadable, else 1.",
        "Käy pelilokit läpi ja kertoo tuloksen. Paluuarvo on 0, jos kaikki täsmäävät, 2, jos jotakin ei voi lukea, "
        "ja muuten 1.",
    )

    def succeeded(self, judgement: Judgement) -> bool:
        return judgement.verdict is Verdict.VERIFIED

    def as_json(self, judgement: Judgement, language: str) -> dict[str, object]:
        return output.as_json(judgement, language)

    def in_words(self, judgement: Judgement, language: str) -> list[str]:
        return output.in_words(judgement, language)
