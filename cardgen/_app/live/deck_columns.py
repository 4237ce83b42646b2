"""What the table needs to know of a deck: where its cards are, and what is translated."""

from cardgen._app.deck_files import sources_of
from cardgen._app.live.state import KeptElsewhere, TranslatedField
from cardgen._app.reading import Reading
from cardgen._data.languages import column_name
from cardgen._data.sheet_links import parse_link
from cardgen._model.game import Deck


def kept_elsewhere(reading: Reading, deck: Deck) -> list[KeptElsewhere]:
    found = []
    for kind, entry, path, part in sources_of(reading.source, deck):
        if kind == "workbook":
            found.append(KeptElsewhere(str(entry.value), reading.file_name(path), part, None, True))
        elif kind == "sheet":
            key, tab, is_published = parse_link(str(entry.value))
            page = f"e/{key}/pubhtml" if is_published else f"{key}/edit"
            link = f"https://docs.google.com/spreadsheets/d/{page}" + f"#gid={tab}" * bool(tab)
            name = reading.file_name(path)
            found.append(KeptElsewhere(str(entry.value), name, None, link, path.is_file()))
    return found


def translated_fields(reading: Reading, deck: Deck) -> list[TranslatedField]:
    return [
        TranslatedField(
            *(key, code, own.decks[deck.name].columns.get(key)),
            heading=column_name(deck, key, code),
        )
        for code, own in reading.translations.items()
        for key in own.fields[deck.name]
    ]
