"""Finding the same name, or nearly, among thousands without comparing it with each."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import Generic, TypeVar

from clubs import names

Person = TypeVar("Person", bound=Hashable)

_SHORTEST_WITH_A_SLIP = 6  # Aino and Eino are two names
_MOST_SUGGESTED = 6


class NameIndex(Generic[Person]):
    def __init__(self, named: Iterable[tuple[str, Person]] = ()) -> None:
        self._exact: dict[str, list[Person]] = defaultdict(list)
        self._near: dict[str, list[Person]] = defaultdict(list)
        self._given: dict[str, list[Person]] = defaultdict(list)
        for name, person in named:
            self.add(name, person)

    def add(self, name: str, person: Person) -> None:
        words = _words(name)
        self._exact[_key(words)].append(person)
        for key in {*_shortened(words), *_with_a_slip(words)}:
            self._near[key].append(person)
        for key in set(_with_a_slip(words[:1])):
            self._given[key].append(person)

    def same(self, name: str) -> list[Person]:
        """The same words, in any order."""
        return list(dict.fromkeys(self._exact.get(name_key(name), ())))

    def alike(self, name: str) -> list[Person]:
        """A few who have this name, the same written shorter or longer, or one letter away."""
        words = _words(name)
        lists = [self._exact.get(key, []) for key in (_key(words), *_shortened(words))]
        lists += [self._near.get(key, []) for key in (_key(words), *_with_a_slip(words), *_with_a_slip(words[::-1]))]
        if len(words) == 1:
            lists += [self._given.get(key, []) for key in _with_a_slip(words)]
        return list(dict.fromkeys(person for people in lists for person in people[:_MOST_SUGGESTED]))[:_MOST_SUGGESTED]


def is_alike(one: str, other: str) -> bool:
    return bool(NameIndex([(one, one)]).alike(other))


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Equal for the same words in any order and case."""
    return _key(_words(name))


def _words(name: str) -> list[str]:
    return names.caseless(name).replace(".", " ").replace(",", " ").split()


def _key(words: Iterable[str]) -> str:
    return " ".join(sorted(words))


def _shortened(words: list[str]) -> Iterator[str]:
    """Maija Liisa Kokeilu is also Maija, Maija K., Maija Kokeilu and Liisa Kokeilu."""
    for given in words[:-1]:
        yield from (given, _key([given, words[-1][0]]), _key([given, words[-1]]))


def _with_a_slip(words: list[str]) -> Iterator[str]:
    """Two names are one slip apart if leaving out at most one letter of each makes them equal."""
    spelled = "~" + names.folded("".join(words)).replace("-", "").replace("ä", "a").replace("ö", "o").replace("å", "a")
    yield spelled
    if len(spelled) > _SHORTEST_WITH_A_SLIP:
        yield from (spelled[:at] + spelled[at + 1 :] for at in range(1, len(spelled)))
