"""Slips in what is written on cards: keywords, icons and unfinished text."""

import re
from collections import Counter
from collections.abc import Iterator

from cardgen._assets.icons import bundled_icon
from cardgen._core.findings import Findings
from cardgen._core.model import Card, Game
from cardgen._core.values import Text, field_key
from cardgen._core.wording import excerpt
from cardgen._template.keywords import keyword_pattern
from cardgen._validation.spelling import slip_between

_TODO = re.compile(r"\b(?:TODO|FIXME|TBD|XXX|[Ll]orem ipsum|[Tt]odo(?=:))\b|\?\?\?")
_TODO_HINTS = ("TODO", "FIXME", "TBD", "XXX", "orem ipsum", "odo:", "???")
_WORD = re.compile(r"[^\W\d_]+")
_BRACES = re.compile(r"\{[^{}]*\}")
_ICON = re.compile(r"([{\[(](?<![\\{].)\s*)([\w-]+)(?::[^\s{}()\[\]]+)?(\s*[}\])]?)(?!\})")
_ENDINGS = ("s", "d", "r", "n", "y")
_NOT_PROSE = ("id", "name", "title")
_COMMON = 3
"""A word on this many cards is taken to be meant."""

_Passage = tuple[Card, str, str]


def check_card_text(game: Game, findings: Findings) -> None:
    passages = [
        (card, key, text)
        for card in game.cards
        for key, value in card.fields.items()
        if key in card.nodes
        for text in _texts(value)
    ]
    # Looking for plain strings first is ten times faster than the pattern.
    everything = "\n".join([text for _, _, text in passages])
    hints = [hint for hint in _TODO_HINTS if hint in everything]
    for card, key, text in passages if hints else ():
        if any(map(text.__contains__, hints)) and (match := _TODO.search(text)):
            message = f"'{key}' still says {excerpt(match[0])}"
            findings.add("todo", message, card.location_of(key), "Finish the text.", card=card)
    if game.icons:
        _check_icons(game, passages, findings)
    if game.glossary:
        _check_keywords(game, [each for each in passages if _is_prose(game, each)], findings)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def _is_prose(game: Game, passage: _Passage) -> bool:
    card, key, text = passage
    spec = game.decks[card.deck].specs.get(key)
    is_file_or_icon = " " not in text and re.search(r"\w[./-]\w", text)
    return (
        key not in _NOT_PROSE
        and not is_file_or_icon
        and (not spec or spec.type in (None, "text", "list"))
    )


def _check_icons(game: Game, passages: list[_Passage], findings: Findings) -> None:
    """Unknown icons are found by the layout. These slips would print without complaint."""
    declared = {field_key(name): name for name in game.icons}
    for card, key, text in passages:
        if "{" not in text and "[" not in text and "}" not in text:
            continue
        for match in _ICON.finditer(text):
            opening, name, closing = match[1], field_key(match[2]), match[3]
            if opening + closing == "{}":
                near = (m for m in declared if name not in declared and slip_between(name, m))
                meant = next(near, None)
                fault = "is another icon" if meant and bundled_icon(name) else None
            else:
                meant = name if name in declared else None
                braced = "{" in opening or "}" in closing or opening + closing == "[]"
                replaced = any(match[0] in old for old in game.decks[card.deck].replacements)
                fault = "prints as text" if braced and not replaced else None
            if meant and fault:
                message = f"{excerpt(match[0])} {fault}, but looks like {{{declared[meant]}}}"
                hint = f"Write {{{declared[meant]}}}."
                findings.add("misspelled-icon", message, card.location_of(key), hint, card=card)


def _check_keywords(game: Game, passages: list[_Passage], findings: Findings) -> None:
    spellings = [word for keyword in game.glossary for word in keyword.spellings]
    exact = keyword_pattern(spellings)
    lengths = {len(word.split()) for word in spellings}
    phrases = [_phrases(exact.sub(".", _BRACES.sub(".", text)), lengths) for _, _, text in passages]
    uses = Counter(phrase for own in phrases for phrase in own)
    meant_by = {
        phrase: _meant(phrase, spellings, count < _COMMON) for phrase, count in uses.items()
    }
    for (card, key, _), own in zip(passages, phrases, strict=True):
        for phrase in own:
            if meant := meant_by[phrase]:
                message = f"{excerpt(phrase)} is nearly the keyword '{meant}'"
                hint = f"Write {meant}, or add this form to the keyword's `also` in the glossary."
                findings.add("misspelled-keyword", message, card.location_of(key), hint, card=card)


def _phrases(text: str, lengths: set[int]) -> dict[str, None]:
    words = _WORD.findall(text)
    runs = (
        words[at : at + length]
        for length in sorted(lengths)
        for at in range(len(words) - length + 1)
    )
    return dict.fromkeys(map(" ".join, runs))


def _meant(phrase: str, spellings: list[str], is_rare: bool) -> str | None:
    typed = phrase.casefold()
    for word in spellings:
        meant = word.casefold()
        if typed == meant:
            return word
        if (
            not is_rare
            or len(meant) < 4
            or typed[0] != meant[0]
            or typed in [meant + e for e in _ENDINGS]
        ):
            continue
        slip = slip_between(typed, meant)
        # Among plain words, one letter often makes another real word: charge, change.
        if slip and (
            phrase[0].isupper() or slip == "swap" or (slip != "replace" and len(meant) > 5)
        ):
            return word
    return None
