"""What to print and what to take out, to turn the cards on the table into today's."""

from collections import Counter
from dataclasses import dataclass, replace

from cardgen._faces.faces import CardFaces
from cardgen._reprint.record import Key, Table


@dataclass(frozen=True)
class Reprint:
    to_print: dict[Key, int]
    to_take_out: dict[Key, int]

    def among(self, faces: list[CardFaces]) -> list[CardFaces]:
        """Those of `faces` that are to be printed, each with just the copies that are needed."""
        wanted = ((each, self.to_print.get((each.card.deck, each.card.id))) for each in faces)
        return [each._replace(card=replace(each.card, copies=n)) for each, n in wanted if n]


def reprint_for(old: Table, new: Table) -> Reprint:
    lacking = {key: entry.copies for key, entry in new.items()}
    spare = {key: entry.copies for key, entry in old.items()}
    for key in lacking.keys() & spare.keys():
        if old[key].revision == new[key].revision:
            kept = min(lacking[key], spare[key])
            lacking[key] -= kept
            spare[key] -= kept
    # On the table a card is only its looks: one whose id has changed unseen is still good.
    reusable = _by_fingerprints(lacking, new) & _by_fingerprints(spare, old)
    return Reprint(_less(lacking, new, reusable.copy()), _less(spare, old, reusable))


def _by_fingerprints(copies: dict[Key, int], table: Table) -> Counter[str]:
    fingerprints: Counter[str] = Counter()
    for key, count in copies.items():
        fingerprints[table[key].revision] += count
    return fingerprints


def _less(copies: dict[Key, int], table: Table, reusable: Counter[str]) -> dict[Key, int]:
    left = {}
    for key, count in copies.items():
        reused = min(count, reusable[table[key].revision])
        reusable[table[key].revision] -= reused
        if count > reused:
            left[key] = count - reused
    return left
