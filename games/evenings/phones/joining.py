"""Getting a pass: by a card's QR code, or by typing its short code."""

import re

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from clubs.access import open_to_all
from clubs.forms import posted
from clubs.throttle import Throttle
from games.access.passes import evening_open_to_phones, give_pass
from games.models import TableCard


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code on the table’s card"),
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off", "class": "date"}),
        error_messages={"required": _("Type the eight digits on the card.")},
    )


@open_to_all
@never_cache
def by_code(request: HttpRequest) -> HttpResponse:
    form, status = CodeForm(posted(request)), 200
    if form.is_valid():
        throttle = Throttle(request, "table code")
        if not throttle.allows_a_guess():
            form.add_error("code", _("Too many wrong codes. Wait ten minutes, or scan the card’s QR code."))
            status = 429
        elif card := TableCard.objects.filter(code=re.sub(r"[^0-9]", "", form.cleaned_data["code"])).first():
            throttle.was_right()
            return _join(request, card)
        else:
            form.add_error("code", _("No table has this code. Check the digits on the card."))
    return render(request, "games/phones/code.html", {"form": form}, status=status)


@open_to_all
@never_cache
def by_qr_code(request: HttpRequest, secret: str) -> HttpResponse:
    card = TableCard.objects.filter(secret=secret).first()
    return _join(request, card) if card else render(request, "games/phones/pass_ended.html", status=404)


def _join(request: HttpRequest, card: TableCard) -> HttpResponse:
    evening = evening_open_to_phones(card.club)
    if not evening:
        return render(request, "games/phones/not_open.html", status=403)
    give_pass(response := redirect("games:table", card.club.slug), card, evening)
    return response
