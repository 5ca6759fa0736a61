"""The pages of a club that plays in pairs."""

from dataclasses import replace

from clubs.models import Member
from games.models import Evening, Partnership
from tests.doing import picks, played, played_log, set_league, set_rules, stored_game
from tests.games.evenings.hosting import Host


def addresses(organiser, members):
    """Each has `pairs` in its query, to be picked by."""
    club, six = members[0].club, [*members, *(Member.add(members[0].club, f"Parikas {letter}") for letter in "AB")]
    set_rules(club, "skip-bo", partners="fixed")
    Partnership.objects.create(one=members[0], other=members[3])
    logs = [played_log("skip-bo", list(map(str, players)), in_pairs=True, stock=8) for players in (members, six)]
    four, of_six = (
        stored_game(club, players, replace(log, entries=log.entries[:50])).get_absolute_url()
        for players, log in zip((members, six), logs, strict=True)
    )
    deal = played(club, members, [0, 2, 0, 9], in_pairs=True, target=500)
    pair = f"/c/kerho/league/{set_league(club, 'skip-bo', pair_games='by-pair').key}/"
    Evening.objects.create(club=club, date=club.today(), status="open", kind="friendly")
    host = Host(organiser)
    host.arrive(*six, *(Member.add(club, f"Parikas {letter}") for letter in "CDEFGHI"))
    host.post("rules/", **{"skip-bo-stock": 10})
    host.draw()
    typed = f"/c/kerho/record/result/?{picks('skip-bo', members)}"
    found = [f"{four}play/", f"{of_six}play/", f"{four}replay/40/", deal.get_absolute_url(), typed, f"{typed}&rules"]
    found += [deal.sitting.get_absolute_url(), f"{host.sittings()[1].get_absolute_url()}rules/"]
    found += [host.address + page for page in ("", "rules/", "rounds/1/", "rounds/1/results/", "print/sheets/")]
    found += [f"{pair}?period=all", "/c/kerho/settings/pairs/", "/c/kerho/rules/skip-bo/"]
    return [f"{address}{'&' if '?' in address else '?'}pairs" for address in found]
