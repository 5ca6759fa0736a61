"""Labels that stand where a player's name would, over a column or before a row."""

import re

from clubs.files.headings import plain

_LONGEST = 40
_FIGURE = (
    r"keskiarvo|ka|average|avg|mean|medeltal|ero|erotus|karkeen|paras|huonoin|pienin|suurin|best|worst|lowest|highest"
    r"|nollia|nollat|pelaaj(?:ia|at|ien|amaara)|players|spelare|osallistuj(?:ia|at)|paikalla|lasna|lkm|maara|lukumaara"
    r"|count|number|present|attendance|narvarande|antal|potti|kitty|arpajaiset|arvat|kahvit?|coffee|kaffe"
    r"|\w+(?:pisteet|kassa|vuoro|maksut?|rahat?|avgift)"
)
_BESIDE_ONE = r"tulos|pisteet|illan|score|points|of|poang|yht|yhteensa|total|eur|e"
_OF_A_COLUMN = re.compile(
    r"n?ro|nr|no|n|id|rivi|row|viikko|vko?|week|vecka|vuosi|year|kuukausi|month|kausi|season|aika|klo|kello|time"
    r"|(?:kesto|duration|length|minut|huom|note|comment|komment|tarkist|check|keskiarvo|average|lisatie).*"
    r"|kpl|playercount|jakaja|dealer|aloittaja|kerta|bonus|kahvi.*|arpa.*|coffee.*|kaffe.*|pot|eur|euroa?"
    r"|.*(?:kassa|maksut?|rahat?|fees?|avgift)"
)


def is_a_statistic(label: str) -> bool:
    """Every word must tell, since one of them may be somebody's family name."""
    words = [word for word in map(plain, label[:_LONGEST].split()) if word and not re.fullmatch(_BESIDE_ONE, word)]
    return bool(words) and all(re.fullmatch(_FIGURE, word) for word in words)


def heads_nobodys_column(heading: str) -> bool:
    return "€" in heading or is_a_statistic(heading) or bool(_OF_A_COLUMN.fullmatch(plain(heading)))
