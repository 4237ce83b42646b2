"""The columns that nothing in a game makes use of. In doubt, a column counts as used."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from cardgen._core.findings import Problem
from cardgen._core.source import typed_value
from cardgen._core.values import field_key, is_filled, show
from cardgen._data.role_finder import is_note
from cardgen._data.section import items
from cardgen._edit.names_in_code import LAYOUT_CODE, RULEBOOK_CODE
from cardgen._files.textfile import read_text
from cardgen._model.game import Deck, Game
from cardgen._project.bundled_rules import bundled_rules
from cardgen._studio.messages import Message
from cardgen._studio.reading.deck_files import every_layout, layouts_of, rulebooks_of

_ANY_COLUMN = re.compile(r"deck\.(?:shown|roles|text_fields)|card\.(?:fields|items)|card\[[^'\"]")
_READY_MADE = re.compile(r"""extends\s+["'](?:gallery/|default\.)""")
_ONLY_DESCRIBING = ("cards", "fields", "roles", "hide", "defaults", "translate")


class UnprintedColumn(Message, frozen=True):
    deck: str
    label: str
    hidden: list[str]
    """What the deck's `hide` lists so far."""


def every_unprinted_column(game: Game) -> list[UnprintedColumn]:
    return [
        UnprintedColumn(
            deck.name, deck.labels[key], [show(n.value) for n in items(deck.settings.get("hide"))]
        )
        for deck in game.decks.values()
        for key in unprinted_columns(game, deck)
    ]


def unprinted_columns(game: Game, deck: Deck, *, even_empty: bool = False) -> list[str]:
    """Their keys. Hidden and private columns are not meant to print."""
    meant = {*deck.shown, *deck.text_fields, *deck.roles.values()}
    meant -= {"id", deck.copies_field, deck.roles.get("title")}  # A title names its card.
    keys = [key for key in deck.labels if key in meant and not is_note(key)]
    with suppress(Problem):
        layouts = layouts_of(game, deck)
        own = "\n".join(map(read_text, layouts))
        front = deck.layout and (deck.layout.file or deck.layout.files)
        is_drawn = bool(front) and layouts > layouts_of(game, replace(deck, layout=None))
        if not is_drawn or _READY_MADE.search(own) or _ANY_COLUMN.search(own):
            return []
        keys = _unnamed(keys, (match[0] for match in LAYOUT_CODE.finditer(own)))
        keys = [key for key in keys if even_empty or _is_filled_in_sight(deck, key)]
        return _unnamed(keys, _other_uses(game, deck)) if keys else []
    return []


def _is_filled_in_sight(deck: Deck, key: str) -> bool:
    is_hidden = any(key in card.nodes and card.nodes[key].hidden for card in deck.cards[:1])
    return not is_hidden and any(is_filled(card.fields.get(key)) for card in deck)


def _unnamed(keys: list[str], texts: Iterable[str]) -> list[str]:
    words = set[str]()
    for text in texts:
        words.update(re.findall(r"\w+", text), re.findall(r"[^'\"\n]+", text))
    named = set(map(field_key, words))
    return [key for key in keys if key not in named]


def _other_uses(game: Game, deck: Deck) -> Iterator[str]:
    settings = [node for key, node in deck.settings.items() if key not in _ONLY_DESCRIBING]
    settings += [game.settings[k] for k in ("rules", "economy", "box") if k in game.settings]
    yield from (repr(typed_value(node)) for node in settings)
    yield from (key for key, spec in deck.specs.items() if spec.deck or spec.type == "trade")
    for card in deck:
        yield from re.findall(r"\{[^{}]*\}", " ".join(str(n.value) for n in card.nodes.values()))
    # Another deck's layout reaches this one's cards only by naming the deck.
    for path in set(every_layout(game)) - layouts_of(game, deck):
        code = "\n".join(match[0] for match in LAYOUT_CODE.finditer(read_text(path)))
        if not _unnamed([field_key(deck.name)], [code.replace("/", "\n")]):
            yield code
    for path in rulebooks_of(game):
        yield from (match[0] for match in RULEBOOK_CODE.finditer(read_text(path)))
    if node := game.settings.get("playtest"):
        name = show(node.value)
        bundled = bundled_rules().get(name)
        files = (bundled or (game.folders.game / name).parent).glob("*.py")
        yield from (read_text(path) for path in files if bundled or game.folders.contains(path))
