"""Small pieces of plain English for messages."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

_RAW_BYTE = re.compile("[\udc80-\udcff]")


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known word that `word` is a slip for. Sharing some letters is not enough."""
    import difflib

    typed, by_folded = _folded(word[:100]), {_folded(name): name for name in known}
    alike = difflib.get_close_matches(typed, by_folded, 20, cutoff)
    near = [name for name in alike if _is_near(typed, name)]
    return by_folded[min(near, key=lambda name: _slips(typed, name))] if near else None


def _folded(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.casefold()))


def _is_near(typed: str, meant: str) -> bool:
    if "." in typed and typed.rpartition(".")[0] == meant.rpartition(".")[0]:
        return True  # The same file in another format.
    # Only the words that differ count: Fire Sword is no slip for Ice Sword.
    ours, theirs = (re.findall(r"[^\W_]+", text) for text in (typed, meant))
    short, long = sorted(
        ("".join(w for w in a if w not in b) for a, b in ((ours, theirs), (theirs, ours))), key=len
    )
    if not short or long in (short + "s", short + "es", short[:-1] + "ies"):
        return True
    stem = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if stem == len(short) >= 4 or stem >= max(5, len(short) - 1):
        return True  # centered for center, rotation for rotate
    if len(long) <= 3 and len(short) == len(long) and sorted(short) != sorted(long):
        return len(long) == 3 and stem > 0 and _slips(short, long) == 1
    may_have_two = len(long) >= 8 or (len(long) >= 6 and stem > 0 and set(short) == set(long))
    return _slips(short, long) <= 1 + may_have_two + (len(long) >= 14)


def _slips(typed: str, meant: str) -> int:
    """How many letters are added, dropped, replaced or swapped with the next."""
    rows = [list(range(len(meant) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(meant, 1):
            row.append(min(row[-1] + 1, rows[-1][j] + 1, rows[-1][j - 1] + (letter != other)))
            if i > 1 and j > 1 and (letter, typed[i - 2]) == (meant[j - 2], other):
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]


def suggest(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """A hint that names the nearest known word, or else says what there is."""
    names = list(known)
    if match := nearest(word, names):
        return f"Did you mean '{match}'?"
    if otherwise:
        return otherwise
    return f"Choose from: {listed(names, 20)}." if names else "There are none to choose from."


def readable(name: str) -> str:
    """Old archives unpack with Latin-1 names, whose accents Python keeps only as raw bytes."""
    return name if name.isascii() else _RAW_BYTE.sub(lambda raw: chr(ord(raw[0]) & 0xFF), name)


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


def in_words(names: Sequence[str], most: int = 8, last: str = "and") -> str:
    """As in 'a, b and c', or 'a, b and 7 more'."""
    shown = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most + 1 else names
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)


class Worded(str):
    """A text for the command line, with other words for the studio, which has no flags or lines.

    `+` keeps both wordings. An f-string keeps only the command line's.
    """

    studio: str

    def __new__(cls, text: str, studio: str = "") -> "Worded":
        made = super().__new__(cls, text)
        made.studio = studio
        return made

    def __add__(self, other: str) -> str:
        return Worded(f"{self}{other}", self.studio + studio_words(other))

    def __radd__(self, other: str) -> str:
        return Worded(f"{other}{self}", studio_words(other) + self.studio)


def or_in_other_words(hint: str) -> Worded:
    """For a hint that names a translation's file, which the studio fills in by itself."""
    return Worded(hint, "On the Cards screen, choose Table, then Translate, then Other words.")


def studio_words(text: str) -> str:
    return text.studio if isinstance(text, Worded) else text


SIZE_SETTING = "The size is under Check, in Settings."


def filled_in(phrase: str, values: Mapping[str, object]) -> str:
    """Each {name} that is known. A translator may have left any braces in the phrase."""
    return re.sub(r"\{(\w+)\}", lambda name: str(values.get(name[1], name[0])), phrase)


def with_spaces(name: str) -> str:
    """A deck's name as it is printed, and so as a translation's `strings` know it."""
    return name.replace("_", " ").replace("-", " ")
