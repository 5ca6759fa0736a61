"""What phones hold in their outboxes when the server is upgraded, as docs/offline.md describes a letter."""

from dataclasses import replace
from uuid import uuid4

from games.deals.late.seen import Seen
from tests.doing import played_log, stored_game
from tests.games.evenings.hosting import slips
from tests.games.sheet_letters import OpenSheet


def unsent(host, members):
    """By what each is."""
    (table,), opening = host.sittings(), played_log("ristiseiska", seed=3)
    tapped, noted = (stored_game(members[0].club, members, replace(opening, entries=())) for _ in range(2))
    first, second = opening.entries[:2]
    sheet, begun = OpenSheet(host.phone(1), table), uuid4()
    deal = {name: value for name, value in sheet.letter([0, 1, 2, 3], typed_at=0, date="").items() if name != "token"}
    notes = {"notepad": uuid4().hex, "version": 2, "revision": 0, "undo": 0, "over": 0}
    notes |= {"seen": Seen.of(noted.sitting).signed, "notes": f"{first.seat}:{first.action}\n:{second.action}"}
    tap = {"seat": first.seat, "action": str(first.action), "revision": 0}
    begin = [["game", "ristiseiska"], ["target", 200], *(["player", str(member.public_id)] for member in members[:3])]
    round_ = f"{host.address}rounds/1/results/"
    typed = slips((table, table.names, [0, 17, 18, 19]))
    draft = [[name, str(value[0] if isinstance(value, list) else value)] for name, value in typed.items()]
    return {
        "tap": _letter(f"{tapped.get_absolute_url()}play/", f"{tapped.get_absolute_url()}tap/", tap),
        "notes": _letter(f"{noted.get_absolute_url()}play/", f"{noted.get_absolute_url()}notes/", notes),
        "deal": _letter(sheet.address, f"{sheet.address}deals/", deal),
        "sheet": _letter(f"/c/kerho/sittings/{begun}/", "/c/kerho/sittings/begin/", begin, token=begun.hex),
        "slips": _letter(round_, None, draft, id=round_, state="draft"),
    }


def _letter(page, address, fields, **more):
    usual = {"id": uuid4().hex, "token": uuid4().hex, "state": "waiting", "order": 1, "label": "Kirje"}
    return {**usual, "page": page, "address": address, "fields": fields, **more}
