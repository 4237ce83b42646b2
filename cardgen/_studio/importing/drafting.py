"""The game that an import stands for, written in the import's own folder."""

import re
from functools import cached_property
from pathlib import Path

from cardgen._core.units import CARD_SIZES, STANDARD_BLEED, Size, parse_size
from cardgen._core.wording import readable
from cardgen._data.bare_game import TAKEN_IN_EXPRESSIONS
from cardgen._data.face_shapes import size_setting
from cardgen._data.game_file import read_game
from cardgen._data.headings import COPIES_FIELDS
from cardgen._data.locate import GAME_FILE
from cardgen._data.versions import FORMAT
from cardgen._faces.faces import FacePipeline
from cardgen._files.names import NameBook, slug
from cardgen._model.game import Deck, Game
from cardgen._project.designs.catalogue import USUAL_DESIGN, Design, design_called, theme_called
from cardgen._project.designs.fitting import Fitted, fit_design, theme_settings
from cardgen._project.inferred_game import deck_settings, in_yaml, theme_lines
from cardgen._project.inferred_symbols import inferred_symbols
from cardgen._studio.importing.decks import PlannedDeck
from cardgen._studio.importing.mirror import Contents, mirror
from cardgen._studio.importing.pictures import evident_pictures, used_pictures, with_chosen
from cardgen._studio.importing.sources import ImportSources
from cardgen._studio.importing.state import DESIGN_BACK, ImportChoices, SheetChoices

_DESIGN_FOR_WORDS = "party"
_TOKENS = re.compile(r"(?i)\b(tokens|counters|markers|chips)$")
_LONGEST_NAME = 50
_RESERVED = (*TAKEN_IN_EXPRESSIONS, "theme")


class ImportDraft:
    def __init__(self, folder: Path, sources: ImportSources, choices: ImportChoices) -> None:
        self.folder, self.sources, self.choices = folder, sources, choices
        self.title = " ".join((choices.title or "").split()) or sources.title
        self.sheets = sources.sheets(choices.pictures_are_art)
        self.decks = self._planned()
        self.design = design_called(choices.design or self._likely_design())
        self.theme = theme_called(choices.theme or self.design.theme)
        self.pictures, self.fitted = sources.pictures, dict[str, Fitted]()
        self.contents: dict[str, bytes | Path] = {}
        self.game = self._built()

    @cached_property
    def pipeline(self) -> FacePipeline:
        return FacePipeline(self.game, STANDARD_BLEED)

    @property
    def can_keep_workbook(self) -> bool:
        """A workbook that stays the source has its headings found afresh each time."""
        books = (deck for deck in self.decks if deck.sheet.sheet)
        return all(deck.choices.headings is None and not deck.choices.skips_notes for deck in books)

    def design_of(self, deck: PlannedDeck) -> Design:
        is_tokens = _TOKENS.search(deck.sheet.title) and "text" not in deck.found.uses.values()
        likely = "token" if is_tokens and not self.choices.design else self.design.name
        return design_called(deck.choices.design or likely)

    def _likely_design(self) -> str:
        """It goes by the guesses alone, so that correcting a column does not change the look."""
        uses = [set(deck.found.uses.values()) for deck in self.decks]
        are_words = all("text" in each and each.isdisjoint(("title", "art")) for each in uses)
        return _DESIGN_FOR_WORDS if uses and are_words else USUAL_DESIGN

    def _planned(self) -> list[PlannedDeck]:
        chosen = []
        for sheet in self.sheets:
            choices = self.choices.sheets.get(sheet.id, SheetChoices())
            if sheet.looks_like_cards if choices.included is None else choices.included:
                found = self.sources.understood(sheet, choices)
                chosen += [] if found.problem else [(sheet, found, choices)]
        names, pictures = NameBook(_RESERVED), self.sources.pictures
        titles = [sheet.title for sheet, *_ in chosen] if chosen[1:] else ["cards"] * len(chosen)
        return [
            PlannedDeck(deck_name(title, names), *each, pictures)
            for title, each in zip(titles, chosen, strict=True)
        ]

    def _built(self) -> Game:
        """Read once with the columns' uses, for the design to be fitted to, and then whole."""
        sources, files = {}, dict[str, bytes | Path]()
        for planned in self.decks:
            workbook = self._workbook_of(planned)
            if not workbook and "picture" in self.design_of(planned).slots:
                planned.add_art_column()
            sources[planned.name], own = planned.source(workbook)
            files |= own
        lines = {
            deck.name: _lines(
                {"cards": sources[deck.name], "card": self._card_of(deck)}
                | deck.back_settings("")
                | deck.role_settings()
            )
            for deck in self.decks
        }
        game = self._write(files, lines, [])
        if chosen := evident_pictures(game) | self.choices.pictures:
            backs = {deck.back for deck in self.decks}
            used = used_pictures(game) | backs
            self.pictures = with_chosen(self.pictures, chosen, used)
            game = self._write(files, lines, [])
        for planned in (each for each in self.decks if each.name in game.decks):
            deck = game.decks[planned.name]
            look = self._look(planned, deck, game, files) | {"copies": _overruled_copies(deck)}
            rest = deck_settings(deck, game, goes_by_roles=False)
            lines[deck.name] = _lines({"cards": sources[deck.name]} | look) + rest
        fitted = list(self.fitted.values())
        theme = ["", *theme_lines(theme_settings(self.theme, fitted))] if fitted else []
        symbols = (f"{in_yaml(n)}: {in_yaml(each)}" for n, each in inferred_symbols(game).items())
        icons = [f"  {line}" for line in symbols] if fitted else []
        return self._write(files, lines, theme + (["", "icons:", *icons] if icons else []))

    def _workbook_of(self, deck: PlannedDeck) -> str | None:
        if not (self.choices.keeps_workbook and self.can_keep_workbook and deck.sheet.sheet):
            return None
        books = list(dict.fromkeys(each.sheet.file for each in self.decks if each.sheet.sheet))
        names = NameBook()
        claimed = {b: names.claim(b.stem.replace("#", " "), b.suffix) for b in books if b}
        return claimed[deck.sheet.file] if deck.sheet.file else None

    def _card_of(self, deck: PlannedDeck) -> dict[str, str] | None:
        """Unless it was turned, a size that has a name lies as the design or the pictures do."""
        own, wanted = deck.sheet.size, deck.choices.landscape
        usual = parse_size(own, CARD_SIZES) if own else self.design_of(deck).format.size
        if deck.size in CARD_SIZES:
            is_wide = usual.width > usual.height if wanted is None else wanted
            return {"size": deck.size} | ({"orientation": "landscape"} if is_wide else {})
        width, height = parse_size(deck.size, CARD_SIZES) if deck.size else usual
        if wanted is not None and wanted != (width > height):
            return {"size": size_setting(Size(height, width))}
        return {"size": deck.size} if deck.size else None

    def _look(
        self, planned: PlannedDeck, deck: Deck, game: Game, files: dict[str, bytes | Path]
    ) -> dict[str, object]:
        """The settings for both sides. Their layouts join `files`."""
        card = self._card_of(planned)
        if planned.sheet.size:
            layout = {"field": [*planned.columns("art"), "Picture"][0]}
            return {"layout": layout, "card": card} | planned.back_settings("")
        design = self.design_of(planned)
        fitted = self.fitted[deck.name] = fit_design(design, game, deck, keep_size=bool(card))
        stem = f"{planned.stem}-" if self.decks[1:] else ""
        front, back = f"{stem}front.xml.j2", f"{stem}back.xml.j2"
        files |= {front: fitted.front.encode(), **fitted.pictures}
        files |= {back: fitted.back.encode()} if planned.back == DESIGN_BACK else {}
        is_answer = [deck.roles.get("back")] == fitted.filling.get("answer")
        backs = planned.back_settings(back, by_column=not is_answer)
        return {"layout": front, "card": fitted.card or card} | backs

    def _write(self, files: Contents, decks: dict[str, list[str]], more: list[str]) -> Game:
        lines = [f"format: {FORMAT}", f"title: {in_yaml(self.title)}", "", "decks:"]
        for name, settings in decks.items():
            lines += [f"  {in_yaml(name)}:", *(f"    {line}" for line in settings)]
        text = "\n".join([*lines, *more, ""])
        self.contents = {**self.pictures, **files, GAME_FILE: text.encode()}
        mirror(self.folder, self.contents)
        return read_game(self.folder / GAME_FILE)

    @cached_property
    def picture_names(self) -> dict[str, str]:
        """For each picture of the game, its name in the import."""
        names = {file: name for name, file in self.sources.pictures.items()}
        return {name: names[file] for name, file in self.pictures.items()}


def deck_name(title: str, stems: NameBook) -> str:
    """As it was typed, but for the signs that a deck's name or a list of decks cannot hold."""
    words = re.sub(r"[{}\"\\<>,/#\x00-\x1f]", " ", readable(title)).replace("'", "’").split()
    name = " ".join(words)[:_LONGEST_NAME].strip()
    name = name if any(map(str.isalnum, name)) else "Deck"
    stem = slug(name, "deck")
    number = stems.claim(stem, "").removeprefix(stem)
    return name + number.replace("-", " ")


def _overruled_copies(deck: Deck) -> str | None:
    """`copies:` for a deck that would otherwise take a column such as Count for them."""
    usual = next((key for key in COPIES_FIELDS if key in deck.labels), None)
    if deck.copies_field == usual or deck.copies_field not in (None, *COPIES_FIELDS):
        return None
    return deck.labels[deck.copies_field] if deck.copies_field else "none"


def _lines(settings: dict[str, object]) -> list[str]:
    return [f"{key}: {in_yaml(value)}" for key, value in settings.items() if value is not None]
