"""A column's heading where a design prints it, as Attack under a number."""

import re
from collections.abc import Mapping

from cardgen._core.values import field_key, show
from cardgen._edit.names_in_code import FieldNames
from cardgen._model.game import Deck, with_left_out
from cardgen._project.designs.binding import caption_of, translated_caption, with_type_translated
from cardgen._studio.changes.mentions import Mentions
from cardgen._studio.reading.open_words import with_words_opened
from cardgen._studio.reading.other_words import own_layouts


def rename_captions(found: Mentions, decks: list[Deck], key: str, name: str) -> None:
    """Layers that are called after the column get its name too."""
    has_changed = False
    for deck in decks:
        old, new = caption_of(deck.labels.get(key, key)), caption_of(name)
        for path in own_layouts(found.game, deck):
            if _shows(text := found.editing.text(path).text, deck, key):
                renamed = _with_caption(text, old, new)
                has_changed |= renamed != text
                found.write_lines(path, renamed.replace(f' id="{old}"', f' id="{new}"'))
    if has_changed:
        found.told.notes.append(f"The cards print this heading, and will say “{name}”.")


def open_to_translation(found: Mentions) -> None:
    """Captions and types then go by a translation's `strings`. The cards look as they did."""
    for deck in found.game.decks.values():
        for path in own_layouts(found.game, deck):
            text = found.editing.text(path).text
            for key, label in deck.labels.items():
                if "_" not in label and _shows(text, deck, key):
                    text = _with_caption(text, caption_of(label), translated_caption(key))
            if "type" in deck.roles:
                text = with_type_translated(text, deck.roles["type"])
            found.write_lines(path, text)


def open_word(found: Mentions, word: str, in_columns: Mapping[str, list[str]]) -> None:
    """Where a layout prints it as it is: typed there, or from a field that has no translation."""
    for deck in found.game.decks.values():
        fields = (item for card in with_left_out(deck) for item in card.fields.items())
        keys = {key for key, value in fields if show(value) == word} - {*in_columns[deck.name]}
        for path in own_layouts(found.game, deck):
            text = found.editing.text(path).text
            for key, label in deck.labels.items():  # It is to follow the column's name.
                if label == word and "_" not in label and _shows(text, deck, key):
                    text = _with_caption(text, caption_of(label), translated_caption(key))
            found.write_lines(
                path, with_words_opened(text, lambda each: each == word, keys.__contains__)
            )


def _shows(layout: str, deck: Deck, key: str) -> bool:
    return FieldNames([deck.name], {field_key(key): "\0"}).is_used(layout, is_own=True)


def _with_caption(layout: str, old: str, new: str) -> str:
    return re.sub(rf"(?<=>){re.escape(old)}(?=:?</)", lambda _: new, layout) if old else layout
