"""The field of a card that a finding is about."""

import re

from cardgen._core.findings import Finding
from cardgen._core.values import field_key, show
from cardgen._model.game import Card

_QUOTED = re.compile(r"(?<!\w)'(.+?)…?'(?!\w)|(\w+) is ")


def faulty_field(finding: Finding, card: Card) -> str | None:
    """The cells of a CSV row all have one place, so there the finding's own words decide."""
    keys = [key for key, node in card.nodes.items() if node.location == finding.location]
    if len(keys) < 2:
        return next(iter(keys), None)
    found = _QUOTED.findall(finding.message)
    named = (key for words in found if (key := field_key("".join(words))) in keys)
    holders = (key for text, _ in found if text for key in _holders(text, keys, card))
    longest = max(keys, key=lambda key: len(show(card[key])))
    likeliest = (
        longest if finding.code == "overflow" and not any(text for text, _ in found) else None
    )
    return next(named, None) or next(holders, None) or likeliest


def _holders(text: str, keys: list[str], card: Card) -> list[str]:
    """The surest first: F is the icon in {F} before it is the first letter of Fire."""
    literal = re.escape(text)
    ways = (rf"\{{{literal}[:}}]", rf"\A{literal}\Z", rf"(?<!\w){literal}(?!\w)", literal)
    return [key for way in ways for key in keys if re.search(way, show(card[key]))]
