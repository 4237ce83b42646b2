"""Small pieces of plain English for messages."""

from collections.abc import Iterable


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    import difflib

    by_folded = {name.casefold(): name for name in known}
    matches = difflib.get_close_matches(word[:100].casefold(), by_folded, 1, cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """A hint that names the nearest known word, or else says what there is."""
    names = list(known)
    if match := nearest(word, names):
        return f"Did you mean '{match}'?"
    if otherwise:
        return otherwise
    return f"Choose from: {listed(names, 20)}." if names else "There are none to choose from."


def listed(items: Iterable[object], most: int = 8) -> str:
    names = [str(item) for item in items]
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def excerpt(text: object, most: int = 40) -> str:
    """Text in quotes, on one line, cut short if it is long."""
    line = " ".join(str(text).split())
    return f"'{line}'" if len(line) <= most else f"'{line[: most - 1]}…'"
