"""Several things, named in a sentence."""

from collections.abc import Sequence


def in_words(names: Sequence[str], most: int = 8, last: str = "and") -> str:
    """As in 'a, b and c', or 'a, b and 7 more'."""
    shown = [*names[:most], f"{len(names) - most:,} more"] if len(names) > most + 1 else names
    return f"{', '.join(shown[:-1])} {last} {shown[-1]}" if len(shown) > 1 else "".join(shown)
