"""A score sheet's page on a phone, posting as its script does."""

import html
import re
from urllib.parse import unquote
from uuid import uuid4

from tests.doing import by_seat


class OpenSheet:
    def __init__(self, client, sitting):
        self.client, self.address = client, sitting.get_absolute_url()
        page = client.get(self.address).text
        self.seen = html.unescape(re.search(r'data-seen="([^"]*)"', page)[1])
        self.rows = re.findall(r'data-deal="(\w+)"', page)

    def letter(self, numbers, **fields):
        place = {"after": self.rows[-1] if self.rows else "", "deals_made": len(self.rows), "seen": self.seen}
        usual = {"token": uuid4(), "deal": uuid4().hex, "way": "numbers", "dealer": 0, "pantti": "nobody"}
        self.rows.append(usual["deal"])
        return place | usual | by_seat(numbers) | fields

    def post(self, letter, **headers):
        reply = self.client.post(f"{self.address}deals/", letter, headers={"HX-Request": "true", **headers})
        self.reply, self.note = reply, unquote(reply.get("Korttikerho-Note", ""))
        return reply.status_code

    def send(self, numbers, **fields):
        return self.post(self.letter(numbers, **fields))

    def mend(self, game, numbers, version=1):
        letter = self.letter(numbers, deal=game.public_id.hex, version=version)
        self.rows.pop()
        return self.post(letter)
