"""The glossary's keywords in the rulebook's running text, set as they are on the cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen._branding.branding import legible
from cardgen._core.source import Location
from cardgen._layout.elements.phrases import Bold, Italic
from cardgen._model.game import Keyword
from cardgen._rulebook.values import Inline, inline
from cardgen._template.keywords import keyword_pattern


class Keywords:
    def __init__(self, glossary: Sequence[Keyword]) -> None:
        self._looks = {word: _look_of(each) for each in glossary for word in each.spellings}
        self._pattern = keyword_pattern(self._looks)

    def styled(self, parts: Sequence[Inline], place: Location) -> list[Inline]:
        return list(self._styled(parts, place) if self._looks else parts)

    def _styled(self, parts: Sequence[Inline], place: Location) -> Iterator[Inline]:
        # A keyword of two words may be typed across two lines.
        for is_text, run in groupby(parts, lambda part: isinstance(part, str)):
            if is_text:
                yield from self._in_text("".join(map(str, run)), place)
            else:
                yield from (self._inside(part, place) for part in run)

    def _in_text(self, text: str, place: Location) -> Iterator[Inline]:
        for index, piece in enumerate(self._pattern.split(text)):
            yield (inline("span", [piece], place, **self._looks[piece]) if index % 2 else piece)

    def _inside(self, part: Inline, place: Location) -> Inline:
        """Code and quoted cards are spans, which are left as they are."""
        if isinstance(part, str) or not isinstance(part.kind, Bold | Italic):
            return part
        return inline(part.tag, self.styled(part.children, place), place)


def _look_of(keyword: Keyword) -> dict[str, object]:
    # A colour chosen for dark cards may be too pale for paper.
    color = {"color": legible(keyword.color)} if keyword.color else {}
    return {"weight": 700 if keyword.weight == "bold" else 400, "style": keyword.style, **color}
