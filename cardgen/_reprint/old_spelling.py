"""Version 0.1 kept decomposed accents, so its records have other ids and revisions for them."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen._core.accents import composed, uncomposed
from cardgen._core.findings import Problem
from cardgen._data.languages import overlay_path
from cardgen._faces.faces import lay_out
from cardgen._files.textfile import read_text
from cardgen._model.game import Game
from cardgen._reprint.record import Table, record_path, table_of


def in_todays_spelling(record: Table, game: Game) -> Table:
    """A card that differs only by that spelling gets the id and revision that it has now."""
    card_files = {card.location.file for card in game.cards}
    overlay = overlay_path(game, game.language) if game.source and game.language else None
    was_decomposed = _is_decomposed(record_path(game))
    files = filter(None, {game.location.file, overlay, *card_files})
    if not (game.read_again and (was_decomposed or any(map(_is_decomposed, files)))):
        return record
    now, record = table_of(lay_out(game)), dict(record)
    # The files may be as they were, or the cards may have been saved by another program since.
    for decomposed in [set(), card_files] if was_decomposed else [set()]:
        with uncomposed(decomposed):
            earlier = game.read_again()
        then = table_of(lay_out(earlier))
        for old, new in zip(earlier.cards, game.cards, strict=False):
            old_key, key = (composed(old.deck), composed(old.id)), (new.deck, new.id)
            entry, revision = record.get(old_key), then[old.deck, old.id].revision
            if entry and entry.revision == revision and old.location == new.location:
                del record[old_key]
                record[key] = replace(entry, revision=now[key].revision)
    return record


def _is_decomposed(file: Path) -> bool:
    with suppress(Problem):  # A workbook or a picture. The record has the cells' spelling.
        return composed(text := read_text(file)) != text
    return False
