"""What two organisers and the tables' phones do in a club's life.

A step opens a page and returns how to send it. That may then happen at once, later, again, or never. Sending
writes in the notebook what the app acknowledged, and returns whether it did.
"""

import re
from datetime import timedelta
from urllib.parse import urljoin

from django.contrib.messages import SUCCESS, get_messages
from django.test import Client

from clubs.files.dates import written
from games.models import Evening, Sitting, TableCard
from tests.doing import by_seat
from tests.tabs import Tab

HOME = "/c/kerho/"


def successes(response):
    """Being told that it is there already is one too."""
    told = get_messages(response.wsgi_request)
    return [str(message) for message in told if message.level == SUCCESS or "had been sent already" in str(message)]


class Steps:
    def __init__(self, club, browsers, notebook, random):
        self.club, self.browsers, self.notebook, self.random = club, browsers, notebook, random
        self.ids = {member.name: member.public_id for member in club.members.all()}

    def plan(self):
        tab, day = self._open(HOME + "evenings/new/"), self.club.today() + timedelta(self.random.randint(0, 2))
        return lambda: bool(tab.send("date", stay=True, date=written(day)))

    def start(self):
        browser, evening = self._browser(), self._evening()

        def send():
            browser.post(evening.get_absolute_url() + "start/", follow=True)
            return self._begin(evening.date)

        return evening and send

    def start_tonight(self):
        browser = self._browser()
        return lambda: browser.post(HOME + "evenings/tonight/", follow=True) and self._begin(self.club.today())

    def close(self):
        browser, evening = self._browser(), self._evening()

        def send():
            browser.post(evening.get_absolute_url() + "close/", follow=True)
            return self._begin(evening.date)

        return evening and send

    def tick(self):
        return self._ticking(self.random.sample(self.notebook.people, 5), is_here=True)

    def untick(self):
        return self._ticking(self.random.sample(self.notebook.people, 2), is_here=False)

    def draw(self):
        if not (evening := self._evening()):
            return None
        browser = self._browser()
        forms = [form for form in Tab(browser, evening.get_absolute_url()).forms if form.action.endswith("/draw/")]
        if here := sorted(name for day, name in self.notebook.ticks if day == evening.date)[4:]:
            self._ticking(here[:1], is_here=False, evening=evening)()  # elsewhere, while that page is open
        return forms and (
            lambda: bool(browser.post(forms[0].action, forms[0].values | {"game": "skip-bo"}, follow=True))
        )

    def slip_of_a_drawn_table(self):
        evening = self._evening()
        if not evening or not evening.round or evening.date > self.club.today():
            return None
        tab = self._open(f"{evening.get_absolute_url()}rounds/{evening.round}/results/")
        shown = tab.form_with("slip-game").values
        slip = self.random.randrange(len(shown["slip-game"]))
        names = [values[0] for field, values in shown.items() if field.startswith(f"t{slip}-name-") and values[0]]
        return len(names) > 1 and self._slip(tab, slip, names, evening.date)

    def slip_by_date(self):
        day, names = self._past_day(), self.random.sample(self.notebook.people, 3)
        return self._slip(self._open(HOME + "record/round/?game=skip-bo"), 0, names, day, date=written(day))

    def result_by_phone(self):
        phone = Client()
        page = phone.get(f"/t/{self.random.choice(TableCard.up_to(self.club, 2)).secret}/", follow=True)
        if not (link := re.search(r'chief" href="([^"]*/sittings/([^/]+)/)"', page.text)):
            return None
        sitting, tab = Sitting.objects.get(public_id=link[2]), Tab(phone, link[1])
        return self._result(tab, "token", sitting.names, sitting.evening.date, by_seat)

    def void(self):
        return self._ruling("void/", is_void=True)

    def restore(self):
        return self._ruling("", is_void=False)

    def import_a_game(self):
        day, names = self._past_day(), self.random.sample(self.notebook.people, 3)
        cards_left = dict(zip(names, self._numbers(3), strict=True))
        rows = [f"{written(day)};1;{name};{left}" for name, left in cards_left.items()]
        tab = self._open(HOME + "import/")
        tab.send("text", game="skip-bo", text="\n".join(["Päivä;Pöytä;Nimi;Kortteja jäljellä", *rows]))

        def send():
            if is_added := "1 game is added." in successes(tab.send("packed", stay=True, save="")):
                self.notebook.write(tab, day, cards_left)
            return is_added

        return send

    def merge(self):
        if len(self.notebook.people) <= 7:
            return None
        browser, (kept, duplicate) = self._browser(), self.random.sample(self.notebook.people, 2)

        def send():
            address = f"{HOME}members/{self.ids[kept]}/merge/{self.ids[duplicate]}/"
            if is_merged := bool(successes(browser.post(address, follow=True))):
                self.notebook.merge(kept, duplicate)
            return is_merged

        return send

    def _ticking(self, names, *, is_here, evening=None):
        browser, evening = self._browser(), evening or self._evening()

        def send():
            for name in names:
                address = f"{evening.get_absolute_url()}present/{self.ids[name]}/"
                if browser.post(address, {"present": [self.ids[name]] * is_here}).status_code == 200:
                    tick = evening.date, self.notebook.known_as[name]
                    (self.notebook.ticks.add if is_here else self.notebook.ticks.discard)(tick)
            return True

        return evening and send

    def _slip(self, tab, slip, names, day, **more):
        def typed(numbers):
            fields = {f"t{slip}-name-{seat}": name for seat, name in enumerate(names)}
            return fields | {f"t{slip}-number-{seat}": number for seat, number in enumerate(numbers)} | more

        return self._result(tab, "slip-game", names, day, typed)

    def _result(self, tab, form, names, day, typed):
        """A page that Back has brought again may be sent with other numbers."""
        choices = [self._numbers(len(names))] * 2 + [self._numbers(len(names))]

        def send():
            numbers = self.random.choice(choices)
            response = tab.send(form, stay=True, **typed(numbers))
            if asked := re.search(r'name="(t\d+-another_game)"', response.text):
                response = tab.send(form, stay=True, **typed(numbers), **{asked[1]: "on"})
            if is_saved := bool(successes(response)):
                self.notebook.write((tab, numbers), day, dict(zip(names, numbers, strict=True)))
            return is_saved

        return send

    def _ruling(self, page, *, is_void):
        if not (entries := [entry for entry in self.notebook.entries.values() if entry.is_void != is_void]):
            return None
        browser, entry = self._browser(), self.random.choice(entries)
        tab = Tab(browser, entry.address + page)
        form = tab.form_with("revision")

        def send():
            sent = browser.post(urljoin(tab.address, form.action), form.values | {"reason": "Väärin"}, follow=True)
            if is_done := bool(successes(sent)):
                entry.is_void = is_void
            return is_done

        return send

    def _begin(self, day):
        if has_come := day <= self.club.today():
            self.notebook.begun.add(day)
        return has_come

    def _browser(self):
        return self.random.choice(self.browsers)

    def _open(self, address):
        return Tab(self._browser(), address)

    def _evening(self):
        """Mostly today's."""
        evenings = list(Evening.objects.all())
        weights = [20 if evening.date == self.club.today() else 1 for evening in evenings]
        return self.random.choices(evenings, weights)[0] if evenings else None

    def _past_day(self):
        return self.club.today() - timedelta(self.random.randint(0, 2))

    def _numbers(self, players):
        return tuple(self.random.sample([0, *self.random.sample(range(1, 21), players - 1)], players))
