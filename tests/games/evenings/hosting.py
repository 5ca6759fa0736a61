"""Running an evening through the app's own addresses."""

from uuid import uuid4

from django.test import Client

from games.models import Evening, TableCard
from tests.doing import by_seat, text_of


class Host:
    def __init__(self, client):
        self.client = client
        self.address = client.post("/c/kerho/evenings/tonight/").url

    @property
    def evening(self):
        return Evening.objects.get(public_id=self.address.split("/")[-2])

    def post(self, path, **data):
        return self.client.post(self.address + path, data, follow=True)

    def page(self, path=""):
        return text_of(self.client.get(self.address + path))

    def arrive(self, *members):
        for member in members:
            self.post(f"present/{member.public_id}/", present=member.public_id)

    def leave(self, member):
        self.post(f"present/{member.public_id}/")

    def draw(self, number=1, game="skip-bo", **data):
        return self.post(f"rounds/{number}/draw/", game=game, **data)

    def sittings(self, number=1):
        return list(self.evening.sittings.filter(round=number).order_by("table", "pk"))

    def tables(self, number=1):
        return {sitting.table: sitting.members for sitting in self.sittings(number)}

    def slips(self, number, *results, **more):
        """The first seat's number is first; a table given None is left empty."""
        pairs = zip(self.sittings(number), results, strict=False)
        data = slips(*((sitting, sitting.names, numbers or []) for sitting, numbers in pairs), **more)
        return self.post(f"rounds/{number}/results/", **data)

    def phone(self, table):
        phone = Client()
        phone.cookies["korttikerho_language"] = "en"
        phone.get(f"/t/{TableCard.up_to(self.evening.club, table)[table - 1].secret}/")
        return phone


def slips(*tables, game="skip-bo", **more):
    data = {"slip-game": [], "slip-sitting": []}
    for index, (sitting, names, numbers) in enumerate(tables):
        data["slip-game"].append(sitting.game_key if sitting else game)
        data["slip-sitting"].append(sitting.public_id if sitting else "")
        data[f"t{index}-token"] = uuid4()
        data |= {f"t{index}-name-{seat}": name for seat, name in enumerate(names)}
        data |= {f"t{index}-number-{seat}": number for seat, number in enumerate(numbers)}
    return data | more


def send_result(phone, sitting, values=(0, 1, 2, 3), **fields):
    address = f"{sitting.get_absolute_url()}deal/{sitting.games.count() + 1}/0/"
    return phone.post(address, {"token": uuid4(), **by_seat(values), **fields}, follow=True)
