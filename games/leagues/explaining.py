"""How a table is ranked and what broke each tie, in sentences."""

from collections.abc import Iterable, Iterator

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from clubs.files.dates import written
from games.leagues.competition import Competition
from games.leagues.figures import Column, phrases
from games.leagues.table import LeagueTable
from games.models import Adjustment, Evening, PairGames
from games.wording import say
from scoring.leagues.metrics import HEAD_TO_HEAD
from scoring.leagues.standings import Tie
from scoring.leagues.totals import Totals, points_by_place

_MOST_NAMED = 3


def ranking_sentence(competition: Competition) -> str:
    first, *later = (say(metric.better) for metric in competition.ranking)
    sentence = _("Ranked by %(first)s.") % {"first": first}
    if not later:
        return sentence
    return f"{sentence} {_('Ties are broken by %(later)s.') % {'later': _(', then ').join(later)}}"


def what_counts(table: LeagueTable) -> Iterator[str]:
    competition = table.competition
    settings = competition.settings
    if not competition.period.evening:
        kinds = {
            Evening.Kind.LEAGUE: _("club evenings"),
            Evening.Kind.TOURNAMENT: _("tournaments"),
            Evening.Kind.FRIENDLY: _("friendly evenings"),
        }
        counted = _listed(name for kind, name in kinds.items() if kind in settings.evening_kinds)
        yield (
            _("All evenings count.") if len(settings.evening_kinds) == len(kinds) else _("Only %(kinds)s count.")
        ) % {"kinds": counted}
    if settings.counts_matches:
        yield _("Whole matches count, each on the evening it ended. Single games do not.")
    yield from _of_pair_games(competition)
    if best := settings.best_evenings:
        yield ngettext(
            "Only each player’s best evening counts.", "Only each player’s %(count)s best evenings count.", best
        ) % {"count": best}
    if first := settings.first_games:
        yield ngettext(
            "Only a player’s first game of an evening counts.",
            "Only a player’s first %(count)s games of an evening count.",
            first,
        ) % {"count": first}
    if competition.has_limits and (least := table.standings.minimum.games) > 1:
        yield _(
            "Every game played counts towards the minimum of %(least)s, also one that is left out of the figures."
        ) % {"least": least}
    if not settings.counts_guests:
        yield _("Guests are not in the table, but games against them count.")
    if competition.metrics["place-points"] in competition.ranking:
        size = competition.history.house.table_size
        if settings.pair_games in (PairGames.ONLY, PairGames.BY_PAIR):
            size = max(2, size // 2)
        points = ", ".join(map(str, points_by_place(size, competition.totals_settings.place_points or {})))
        yield _("At a table of %(size)s, the places give %(points)s.") % {"size": size, "points": points}
        if settings.pair_games != PairGames.LEFT_OUT and competition.has_pair_games:
            yield _("Two pairs get the place points of a table of two, and three pairs those of three.")
    if openings := [adjustment.totals for adjustment in competition.adjustments if adjustment.is_opening]:
        yield _("The figures include an opening balance.")
        if lacking := [
            column.heading.lower()
            for column in table.deciding
            if all(column.metric.figure(one) is None for one in openings)
        ]:
            yield _("It does not have these, so they are of recorded games alone: %(figures)s.") % {
                "figures": ", ".join(lacking)
            }
    if any(adjustment.is_of_an_evening for adjustment in competition.adjustments):
        yield _("The figures include evenings of which only the totals are known.")
    if any(adjustment.is_bonus_or_penalty for adjustment in competition.adjustments):
        yield _("The figures include bonuses or penalties.")
    if table.lacks_figures and not openings:
        yield _("A game recorded without numbers counts in games and wins, but not in points or averages.")
    if table.has_movement:
        day = written(competition.counted[-1].evening.date)
        yield _("An arrow shows how many places a player rose or fell on %(day)s.") % {"day": day}


def _of_pair_games(competition: Competition) -> Iterator[str]:
    if competition.period.evening:
        return
    if sentence := {
        PairGames.LEFT_OUT.value: _("Games in pairs do not count."),
        PairGames.ONLY.value: _("Only games in pairs count, for both partners."),
        PairGames.BY_PAIR.value: _("Only games in pairs count. Any two who have been partners are a pair."),
    }.get(competition.settings.pair_games):
        yield sentence
    elif competition.has_pair_games:
        yield _("A game in pairs counts for both partners, and a partner is not an opponent.")
    if competition.ranks_pairs and any(
        adjustment.date in competition.period for adjustment in competition.history.adjustments
    ):
        yield no_adjustments_sentence()


def no_adjustments_sentence() -> str:
    return _("Bonuses, penalties and opening balances are a player’s own, so a table of pairs has none.")


def minimum_sentence(table: LeagueTable) -> str:
    least, having = table.standings.minimum
    if having and any(having.games_of(totals) < totals.games for totals in table.standings.played.values()):
        sentence = ngettext(
            "Not ranked until they have a game with points",
            "Not ranked until they have %(least)s games with points",
            least,
        )
    elif table.competition.settings.counts_matches:
        sentence = ngettext("Not ranked until they have a match", "Not ranked until they have %(least)s matches", least)
    else:
        sentence = ngettext("Not ranked until they have a game", "Not ranked until they have %(least)s games", least)
    return sentence % {"least": least}


def tie_sentences(table: LeagueTable, ties: Iterable[Tie]) -> list[str]:
    columns = {column.key: column for column in table.columns}
    positions = {player: position for position, player in enumerate(table.standings.ranks, start=1)}
    named = _("%(who)s are level (%(figures)s), so the order is by %(metric)s.")
    shared = _("%(who)s are level on all that decides, and share place %(rank)s.")
    places = _("Those in places %(first)s–%(last)s")
    many = _("%(count)s pairs") if table.competition.ranks_pairs else _("%(count)s players")
    sentences = []
    for players, level_on, broken_by in ties:
        first, last = positions[players[0]], positions[players[-1]]
        if len(players) <= _MOST_NAMED:
            who = _listed(str(table.competition.members[player]) for player in players)
        else:
            who = places % {"first": first, "last": last} if broken_by else many % {"count": len(players)}
        if not broken_by:
            sentences.append(shared % {"who": who, "rank": first})
            continue
        metric = say(broken_by.better)
        if broken_by is HEAD_TO_HEAD:
            metric += " ({}–{})".format(*table.competition.duel(*players))
        figures = phrases(level_on, table.standings.totals[players[0]], columns) or _("no figure")
        sentences.append(named % {"who": who, "figures": figures, "metric": metric})
    return sentences


def limit_sentence(column: Column, totals: Totals) -> str:
    """Empty unless bonuses or penalties would take the figure where no play could."""
    total = getattr(totals, column.metric.total)
    if total == column.metric.total_of(totals) or column.metric.figure(totals) is None:
        return ""
    sentence = _("With bonuses and penalties the sum is %(total)s, but this figure cannot go past %(limit)s.")
    return sentence % {
        "total": str(total).replace("-", "\N{MINUS SIGN}"),
        "limit": 0 if total < 0 else column.shown(totals),
    }


def figures_of(adjustment: Adjustment, competition: Competition) -> str:
    sums = [metric for metric in competition.metrics.values() if not metric.is_mean and metric is not HEAD_TO_HEAD]
    figures = [(say(metric.heading).lower(), getattr(adjustment, metric.total)) for metric in sums]
    spelled = "{} {:+}" if adjustment.is_bonus_or_penalty else "{} {}"
    return ", ".join(spelled.format(*figure) for figure in figures if figure[1] is not None).replace(
        " -", " \N{MINUS SIGN}"
    )


def _listed(words: Iterable[str]) -> str:
    return str(get_text_list(list(words), _("and")))
