"""The start of a card's text, by which people know a card that has no name."""

from cardgen._core.lazy_pattern import lazy_pattern

_MOST_READ = 400
_BREAK = lazy_pattern(r"(?i)</?(?:br|p|li|hr)\b[^<>]*>")
_MARKUP = lazy_pattern(r"</?[A-Za-z][^<>]*>|\*+(?=\S)|(?<=\S)\*+|~~|\[\[|\]\]|[{}]")


def opening_words(text: str, most: int = 40) -> str:
    """On one line and without markup. A long text is cut after a word, if it has spaces."""
    line = " ".join(_MARKUP.sub("", _BREAK.sub(" ", text[:_MOST_READ])).split())
    if len(line) <= most:
        return line
    end = line.rfind(" ", most // 2, most)
    return line[: end if end > 0 else most - 1].rstrip(",;:.") + "…"
