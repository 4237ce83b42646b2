"""Which removed card an added one was, where editing a card changes its id."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from cardgen._reprint.record import Entry, Key, Table

_DIGEST = re.compile(r"(?:^|~)[0-9a-f]{8}$")
_LEAST_SHARED = 0.5
_LEAST_ALIKE_NAMES = 0.7
_MOST_HOLDERS = 60
"""Letters that more cards have tell nothing of which is which, and are slow to follow."""
_CANDIDATES = 5


def earlier_keys(old: Table, new: Table) -> dict[Key, Key]:
    """A card with no name, or with another's, has a digest of its content in its id."""
    groups = defaultdict[Key, tuple[Table, Table]](lambda: ({}, {}))
    for side, (table, other) in enumerate(((old, new), (new, old))):
        for key, entry in table.items():
            if key not in other:
                is_typed = key[1] in entry.fields.values()
                groups[key[0], key[1] if is_typed else _DIGEST.sub("", key[1])][side][key] = entry
    pairs: dict[Key, Key] = {}
    taken = set[Key]()
    for gone, come in groups.values():
        for _, before, after in sorted(_likenesses(gone, come), reverse=True):
            if after not in pairs and before not in taken:
                pairs[after] = before
                taken.add(before)
    return pairs


def renamed_keys(old: Table, new: Table, paired: dict[Key, Key]) -> dict[Key, Key]:
    """Among the cards not yet paired, those that have a new name and say the same otherwise."""
    groups = defaultdict[tuple[str, str], tuple[list[str], list[str]]](lambda: ([], []))
    taken = {*paired, *paired.values()}
    for side, (table, other) in enumerate(((old, new), (new, old))):
        for (deck, name), entry in table.items():
            if (deck, name) not in other and (deck, name) not in taken:
                rest = {key: value for key, value in entry.fields.items() if value != name}
                if len(rest) < len(entry.fields):
                    groups[deck, repr(sorted(rest.items())) if rest else ""][side].append(name)
    pairs: dict[Key, Key] = {}
    for (deck, alike), (gone, come) in groups.items():
        if alike and len(gone) == len(come) == 1:
            pairs[deck, come[0]] = deck, gone[0]
        elif len(gone) <= _MOST_HOLDERS:  # Only the names can tell.
            for name in come:
                for earlier in get_close_matches(name, gone, 1, _LEAST_ALIKE_NAMES):
                    pairs[deck, name] = deck, earlier
                    gone.remove(earlier)
    return pairs


def _likenesses(gone: Table, come: Table) -> Iterator[tuple[float, Key, Key]]:
    if not (gone and come):
        return
    triples = {key: _triples(entry) for key, entry in gone.items()}
    holders = defaultdict[str, list[Key]](list)
    for key, own in triples.items():
        for triple in own:
            holders[triple].append(key)
    for after, entry in come.items():
        own = _triples(entry)
        telling = (holders[each] for each in sorted(own) if len(holders[each]) <= _MOST_HOLDERS)
        for before, _ in Counter(key for keys in telling for key in keys).most_common(_CANDIDATES):
            shared = 2 * len(own & triples[before]) / (len(own) + len(triples[before]))
            if shared >= _LEAST_SHARED:
                yield shared, before, after


def _triples(entry: Entry) -> set[str]:
    """Each run of three letters in its values."""
    texts = (f" {value} ".casefold() for value in entry.fields.values())
    return {text[at : at + 3] for text in texts for at in range(len(text) - 2)}
