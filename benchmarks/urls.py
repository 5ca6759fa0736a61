from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.template import engines
from django.urls import path

from korttikerho import urls


@login_required
def bare(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok")


_TABLE = engines["django"].from_string(
    "<table>{% for row in rows %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}</table>"
)
_ROWS = [list(range(row, row + 10)) for row in range(60)]


@login_required
def bare_table(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_TABLE.render({"rows": _ROWS}, request))


urlpatterns = [path("bare/", bare), path("bare/table/", bare_table), *urls.urlpatterns]
