"""A page left open in a browser's tab: its forms are sent as they were shown, whatever has happened since."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin


@dataclass
class Form:
    action: str
    values: dict = field(default_factory=dict)  # by name, a list of what the browser would send
    editable: set = field(default_factory=set)


class _Forms(HTMLParser):
    """Those that are posted."""

    def __init__(self):
        super().__init__()
        self.forms, self._form, self._select, self._textarea = [], None, None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "form" and given.get("method") == "post":
            self.forms.append(form := Form(given.get("action", "")))
            self._form = form
        elif not self._form or "form" in given or "disabled" in given:
            return
        elif tag == "option" and self._select is not None and ("selected" in given or not self._select):
            self._select[:] = [given["value"]]
        elif tag in ("input", "select", "textarea") and name:
            values = self._form.values.setdefault(name, [])
            if kind != "hidden":
                self._form.editable.add(name)
            if tag != "input":
                setattr(self, f"_{tag}", values)
            elif kind not in ("checkbox", "radio"):
                values.append(given.get("value") or "")
            elif "checked" in given:
                values.append(given.get("value", "on"))

    def handle_data(self, data):
        if self._textarea is not None:
            self._textarea.append(data.removeprefix("\n").replace("\n", "\r\n"))

    def handle_endtag(self, tag):
        if tag in ("form", "select", "textarea"):
            setattr(self, f"_{tag}", None)


class Tab:
    def __init__(self, client, address):
        self._client = client
        self._show(client.get(address, follow=True))

    def form_with(self, name):
        return next(form for form in self.forms if name in form.values)

    def send(self, name, /, *, stay=False, **typed):
        """Posts the form that has this field. With `stay` the page is kept as it was, as Back may bring it."""
        form = self.form_with(name)
        response = self._client.post(urljoin(self.address, form.action), form.values | typed, follow=True)
        if not stay:
            self._show(response)
        return response

    def _show(self, response):
        self.response, self.address = response, response.wsgi_request.get_full_path()
        parser = _Forms()
        parser.feed(response.text if "html" in response["Content-Type"] else "")
        self.forms = parser.forms
