"""A table's rows as HTML. Not a template: ten years have a thousand figures, and each is a link."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from uuid import UUID

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.leagues.explaining import minimum_sentence
from games.leagues.figures import Column
from games.leagues.table import BY_NAME, LeagueTable, Row

_ANYONE = UUID(int=0)


@dataclass(frozen=True)
class TableHtml:
    table: LeagueTable
    order: str = ""
    search: str = ""

    @property
    def main_column(self) -> Column:
        """The one figure that a phone has room for."""
        return next((column for column in self.table.columns if column.key == self.order), self.table.columns[0])

    @property
    def bodies(self) -> SafeString:
        rows = self.table.arranged(self.order, self.search)
        below = [] if self.order == BY_NAME else [row for row in rows if not row.rank]
        html = f"<tbody>{self._rows(rows[: len(rows) - len(below)])}</tbody>"
        if below:
            html += f"<tbody>{self._divider(minimum_sentence(self.table))}{self._rows(below)}</tbody>"
        return SafeString(html if rows else f"<tbody>{self._divider(_('Nobody in this table has that name.'))}</tbody>")

    def _divider(self, text: str) -> str:
        return (
            f'<tr class="divider"><th scope="rowgroup" colspan="{len(self.table.columns) + 2}">{escape(text)}</th></tr>'
        )

    def _rows(self, rows: Sequence[Row]) -> str:
        address = escape(self.table.competition.address("breakdown", _ANYONE))
        main, columns = self.main_column, self.table.columns
        others = (at for at, column in enumerate(columns) if column is not main)
        under_the_name = sorted(others, key=lambda at: columns[at].metric.is_mean)  # the short ones share a line
        words = {True: _("up"), False: _("down"), None: _("new")}
        html = []
        for row in rows:
            own = address.replace(str(_ANYONE), str(row.member.public_id))
            # The name leads to every figure, so a keyboard needs no other stop.
            cells = "".join(
                f'<td class="figure {"ranked-by" if column is main else "on-laptop"}">'
                f'<a href="{own}&amp;figure={column.key}" tabindex="-1">{shown}</a></td>'
                for column, shown in zip(columns, row.shown, strict=True)
            )
            # Three words stay together. More might not fit a phone's line.
            told = (columns[at].phrase(row.shown[at]).replace(" ", "\u00a0", 2) for at in under_the_name)
            html.append(
                f'<tr class="{"first" if row.rank == 1 else ""}">'
                f'<td class="place">{f"{row.rank}." if row.rank else "–"}{_movement(row.climb, words)}</td>'
                f'<th scope="row"><a href="{own}">{escape(str(row.member))} '
                f'<span class="on-phone">{escape(", ".join(filter(None, told)))}</span></a></th>{cells}</tr>'
            )
        return "".join(html)


def _movement(climb: int | None, words: dict[bool | None, str]) -> str:
    if climb is None:
        return f' <span class="move">{words[None]}</span>'
    if not climb:
        return ""
    way = "up" if climb > 0 else "down"
    return f' <span class="move {way}"><span class="unseen">{words[climb > 0]} </span>{abs(climb)}</span>'
