"""What the oldest supported browsers can do, by MDN's data as Debian packages it. What it does not list is too new."""

import json
from functools import cache
from pathlib import Path

DATA = Path("/usr/share/nodejs/@mdn/browser-compat-data/data.json")
OLDEST = {"safari_ios": (15, 4), "chrome": (105,), "chrome_android": (105,)}


@cache
def features(*path):
    """The features under a heading such as `"css", "properties"`, by name."""
    if not path:
        return json.loads(DATA.read_bytes())
    return features(*path[:-1]).get(path[-1], {})


def is_supported(feature, prefixes=(None,)):
    support = feature.get("__compat", {}).get("support", {})
    for browser, oldest in OLDEST.items():
        ways = support.get(browser, [])
        if not any(_works(way, oldest, prefixes) for way in (ways if isinstance(ways, list) else [ways])):
            return False
    return True


def _works(way, oldest, prefixes):
    since = way["version_added"]
    if way.get("prefix") not in prefixes or way.keys() & {"flags", "alternative_name", "version_removed"}:
        return False
    if not isinstance(since, str):
        return bool(since)
    return since != "preview" and tuple(map(int, since.lstrip("≤").split("."))) <= oldest
