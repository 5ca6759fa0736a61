"""The privacy notice that a club has until it writes its own."""

from django.utils.translation import gettext as _

from clubs import hooks
from clubs.models import Club


def usual_notice(club: Club) -> str:
    paragraphs = [
        _("%(club)s keeps a register of its members and guests. Ask an organiser about anything in it.")
        % {"club": club},
        _(
            "What is kept: your name, and any home municipality, contact details, date of birth and next of kin that "
            "you have given. Also your membership, the organisers’ notes, the evenings you came to and your results."
        ),
        _(
            "Why: to run the club, reach you and keep the league tables. This rests on your membership and the club’s "
            "legitimate interest. The law requires an association to list its members’ names and home municipalities."
        ),
        _(
            "Who sees it: the organisers see everything. Scorers and members see names and results. Other members see "
            "your phone number and e-mail address only if you agree, and public results name you only if you agree."
        ),
        _(
            "How long: results are the club’s history, and stay. Your name and details stay until you ask to be "
            "erased, and in backups 30 days more, or after a break until newer backups have been made."
        ),
        _(
            "Your rights: you can get a copy of your data, have it corrected or erased, object to its use, and "
            "withdraw a consent at any time. You can also complain to the Data Protection Ombudsman."
        ),
    ]
    if hooks.play.notes_fees(club):
        fees = _(
            "The club also notes which of its fees you have paid, and when. Only you and the organisers see that. "
            "If you are erased, the sums stay without your name."
        )
        paragraphs.insert(2, fees)
    return "\n\n".join(paragraphs)
