"""A championship in a few lines, for the local paper."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.evenings.hall.boards import Board, Line, players_board, score_line, teams_board
from games.evenings.hall.naming import AsAgreed
from games.leagues.championship_results import ChampionshipResults

_PLACES_TOLD = 10


def paper_text(results: ChampionshipResults) -> str:
    evening, name = results.evening, AsAgreed(results.evening.club)
    players, teams = players_board(results, name), teams_board(results, name)
    opening = [
        ", ".join(filter(None, [str(evening), evening.place])),
        _("Organised by %(club)s.") % {"club": evening.club} + f" {turnout_sentence(results)}",
        *honours(results, players, teams),
    ]
    best = [line for line in players.lines if line.place and line.place <= _PLACES_TOLD]
    # After a final, the qualifying rounds' figures would seem to be out of order.
    told = [_told(players, line, with_figures=not results.knockouts) for line in best]
    parts = [opening, [_("%(game)s: results") % {"game": results.championship.card_game.name}, *told]]
    if teams.lines and not results.score:
        parts.append([_("Teams"), *(_told(teams, line, with_figures=True) for line in teams.lines if line.place)])
    return "\n\n".join("\n".join(part) for part in parts)


def turnout_sentence(results: ChampionshipResults) -> str:
    players, clubs = len(results.rows), len({row.team for row in results.rows if row.team})
    if clubs > 1:
        return _("%(players)s players from %(clubs)s clubs took part.") % {"players": players, "clubs": clubs}
    return ngettext("%(count)s took part.", "%(count)s took part.", players) % {"count": players}


def honours(results: ChampionshipResults, players: Board, teams: Board) -> Iterator[str]:
    """A friendly has a score and no champion, and nor has any other before it is closed."""
    if results.score:
        yield f"{_('Games won')}: {score_line(results)}"
    if results.score or not results.championship.closed_at:
        return
    if champions := [
        f"{line.name} ({line.team})" if line.team else line.name for line in players.lines if line.place == 1
    ]:
        yield ngettext("Champion: %(names)s", "Champions: %(names)s", len(champions)) % {"names": ", ".join(champions)}
    yield from (f"{_('The winning team')}: {line.name} ({line.remark})" for line in teams.lines if line.place == 1)


def _told(board: Board, line: Line, *, with_figures: bool) -> str:
    figures = zip(board.columns, line.figures, strict=True) if with_figures else ()
    phrases = [column.phrase(shown) for column, shown in figures]
    return ", ".join(filter(None, [f"{line.place}. {line.name}", line.team, *phrases]))
