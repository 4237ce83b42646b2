"""Slips in what is written on cards: keywords, icons and unfinished text."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from cardgen._assets.icons import bundled_icon
from cardgen._core.findings import Findings
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.values import Text, field_key
from cardgen._core.wording import Worded, excerpt
from cardgen._data.languages import columns_for, overlay_name
from cardgen._model.game import Card, Deck, Game
from cardgen._model.translated import Translated
from cardgen._template.keywords import keyword_pattern
from cardgen._template.rich_marks import markdown_lines
from cardgen._validation.spelling import slip_between

_TODO = lazy_pattern(r"\b(?:TODO|FIXME|TBD|XXX|[Ll]orem ipsum|[Tt]odo(?=:))\b|\?\?\?")
_TODO_HINTS = ("TODO", "FIXME", "TBD", "XXX", "orem ipsum", "odo:", "???")
_TAG = lazy_pattern(r"</?[a-zA-Z]+(?:\s[^<>]*=[^<>]*)?/?>")
_WORD = lazy_pattern(r"[^\W\d_]+")
_BRACES = lazy_pattern(r"\{[^{}]*\}")
_AMOUNT = r"[-+]?\d+|X|(?:card|params)\.[\w.]+"
_ICON = lazy_pattern(
    r"(?P<opening>[{\[(](?<![\\{].)\s*)"
    r"(?:(?P<before>\d+)\s+(?=[\w-]+\s*[}\]]))?"
    r"(?P<name>[\w-]+)"
    rf"(?::(?P<label>[^\s{{}}()\[\]]+)|[\s:=,]+[x×]?(?P<after>{_AMOUNT})(?=\s*[}}\]]))?"
    r"(?P<closing>\s*[}\])]?)(?!\})"
)
_ENDINGS = ("s", "d", "r", "n", "y")
_COMMON = 3
"""A word on this many cards is taken to be meant."""

_Passage = tuple[Card, str, str]


def check_card_text(game: Game, findings: Findings) -> None:
    passages = _passages(game)
    # Looking for plain strings first is ten times faster than the pattern.
    everything = "\n".join([text for _, _, text in passages])
    hints = [hint for hint in _TODO_HINTS if hint in everything]
    for card, key, text in passages if hints else ():
        if any(map(text.__contains__, hints)) and (match := _TODO.search(text)):
            message = f"'{key}' still says {excerpt(match[0])}"
            findings.add("todo", message, card.location_of(key), "Finish the text.", card=card)
    if "---" in everything and not game.text_settings.markdown:
        _check_markdown([each for each in passages if "---" in each[2]], findings)
    if game.icons:
        _check_icons(game, passages, findings)
    if game.glossary:
        # What is still in the source language is not to be held against the translated keywords.
        own = [each for each in passages if not game.source or isinstance(each[2], Translated)]
        _check_keywords(game, [each for each in own if is_prose(game, *each)], findings)


def _passages(game: Game) -> list[_Passage]:
    """Without the columns of translations, which are checked in their own languages."""
    foreign = {
        (name, column)
        for name, deck in game.decks.items()
        for code in game.languages
        for column in columns_for(deck, code).values()
    }
    return [
        (card, key, text)
        for card in game.cards
        for key, value in card.fields.items()
        if key in card.nodes and not (foreign and (card.deck, key) in foreign)
        for text in ((value,) if isinstance(value, Text) else _texts(value))
    ]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def is_prose(game: Game, card: Card, key: str, text: str) -> bool:
    """Whether it can hold keywords, and is not the name of something."""
    deck = game.decks[card.deck]
    spec = deck.specs.get(key)
    is_file_or_icon = " " not in text and re.search(r"\w[./-]\w", text)
    return (
        key not in ("id", *card.name_keys, deck.roles.get("art"), deck.roles.get("color"))
        and not is_file_or_icon
        and (not spec or spec.type in (None, "text", "list"))
    )


def _check_markdown(passages: list[_Passage], findings: Findings) -> None:
    """Once for the game, as one setting puts them all right."""
    for card, key, text in passages:
        if any(found[0].kind == "rule" for _, found in markdown_lines(text).values()):
            message = f"the line of dashes in '{key}' prints as it was typed, and not as a rule"
            hint = Worded(
                "Write <hr> in its place, or add to game.yaml text: {markdown: true}",
                "For a line across the text, write <hr> in its place.",
            )
            findings.add("markdown-as-typed", message, card.location_of(key), hint, card=card)
            return


def _check_icons(game: Game, passages: list[_Passage], findings: Findings) -> None:
    """Unknown icons are found by the layout. These slips would print without complaint."""
    declared = {field_key(name): name for name in game.icons}
    names = [re.escape(name) for name in game.icons if not re.fullmatch(r"[\w-]+", name)]
    either = "|".join([r"\w+(?:/\w+)+", *names])
    unusual = re.compile(rf"\{{(?:{either})(?::[^{{}}]+)?\}}", re.IGNORECASE)
    for card, key, text in passages:
        if "{" not in text and "[" not in text and "}" not in text:
            continue
        # {W/U} is no {W} that lacks its brace. The layout finds it if it is not declared.
        for match in _ICON.finditer(unusual.sub(".", text)):
            if slip := _icon_slip(match, declared, game.decks[card.deck]):
                fault, meant = slip
                meant = match["name"] if match["name"] in game.icons else meant
                label = match["label"] or match["before"] or match["after"]
                right = f"{{{meant}:{label}}}" if label else f"{{{meant}}}"
                message = f"{excerpt(match[0])} {fault}, but looks like {right}"
                place = card.location_of(key)
                findings.add("misspelled-icon", message, place, f"Write {right}.", card=card)


def _icon_slip(
    match: re.Match[str], declared: dict[str, str], deck: Deck
) -> tuple[str, str] | None:
    """What is wrong, and the icon that was meant."""
    name, brackets = field_key(match["name"]), match["opening"] + match["closing"]
    if brackets == "{}" and not (match["before"] or match["after"]):
        near = (m for m in declared if name not in declared and slip_between(name, m))
        meant = next(near, None)
        return ("is another icon", declared[meant]) if meant and bundled_icon(name) else None
    braced = "{" in brackets or "}" in brackets or brackets == "[]"
    if name in declared and braced and not any(match[0] in old for old in deck.replacements):
        return "prints as text", declared[name]
    return None


def _check_keywords(game: Game, passages: list[_Passage], findings: Findings) -> None:
    spellings = [word for keyword in game.glossary for word in keyword.spellings]
    exact = keyword_pattern(spellings)
    lengths = {len(word.split()) for word in spellings}
    worded = (_BRACES.sub(".", _TAG.sub(".", text)) for _, _, text in passages)
    phrases = [_phrases(exact.sub(".", text), lengths) for text in worded]
    uses = Counter(phrase for own in phrases for phrase in own)
    meant_by = {
        phrase: _meant(phrase, spellings, count < _COMMON) for phrase, count in uses.items()
    }
    for (card, key, _), own in zip(passages, phrases, strict=True):
        for phrase in own:
            if meant := meant_by[phrase]:
                message = f"{excerpt(phrase)} is nearly the keyword '{meant}'"
                hint = _keyword_hint(game, card, meant)
                findings.add("misspelled-keyword", message, card.location_of(key), hint, card=card)


def _keyword_hint(game: Game, card: Card, meant: str) -> str:
    file = overlay_name(game.language or "") if game.source else "game.yaml"
    name = (
        card.id if re.fullmatch(r"\w[\w -]*", card.id) else json.dumps(card.id, ensure_ascii=False)
    )
    return Worded(
        f"Write {meant}, or add this form to the keyword's `also` in {file}. If it is another "
        f"word, add to game.yaml silence: [misspelled-keyword: [{name}]]",
        f"Write {meant}, or add this form to the keyword under Check, in Settings. "
        "If it is another word, choose Silence there, in Findings.",
    )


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
