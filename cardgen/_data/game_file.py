"""game.yaml, or a bare data file, as a `Game`."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardgen._core import limits
from cardgen._core.findings import Findings, OptionError
from cardgen._core.source import Location, Node
from cardgen._core.wording import readable
from cardgen._data.across_cards import check_across_cards, name_cards
from cardgen._data.art import find_art
from cardgen._data.backs import find_back, read_back_cells
from cardgen._data.bare_game import bare_settings, decks_of_workbook, tell_of_spreadsheets
from cardgen._data.deck_hints import hint_at_copies, hint_at_identity, report_blank_cards
from cardgen._data.deck_options import DeckOptions
from cardgen._data.deck_settings import read_card_format
from cardgen._data.decks import DeckLoader
from cardgen._data.edition import Edition
from cardgen._data.expansions import leave_out_expansions
from cardgen._data.glossary import read_glossary
from cardgen._data.icons import read_icons
from cardgen._data.image_decks import settle_image_decks
from cardgen._data.languages import language_code, languages_of
from cardgen._data.locate import GAME_FILE, split_part
from cardgen._data.odd_rows import tell_of_odd_rows
from cardgen._data.params import read_variant
from cardgen._data.roles import assign_roles
from cardgen._data.section import Section
from cardgen._data.silence import read_silences
from cardgen._data.text_settings import read_text_settings
from cardgen._data.theme import read_theme
from cardgen._data.versions import FORMAT, check_format
from cardgen._data.yaml_file import read_yaml
from cardgen._files.folders import Folders
from cardgen._files.textfile import read_text
from cardgen._model.game import CardFormat, Game

GAME_KEYS = (
    *("format", "title", "credits", "players", "params", "presets", "card", "icons", "decks"),
    *("rules", "glossary", "mixed", "economy", "preflight", "silence", "playtest"),
    *("language", "languages", "rulebook", "box", "text", "svg-fonts", "emoji-font", "theme"),
)


def read_game(
    path: Path,
    preset: str | None = None,
    overrides: Mapping[str, object] | None = None,
    allow: Iterable[Path] = (),
    deck_options: DeckOptions = DeckOptions(),
    edition: Edition = Edition(),
) -> Game:
    """Reads as much as can be read. What is wrong is in the game's `findings`."""
    findings, is_folder = Findings(), os.path.isdir(path)  # noqa: PTH112
    allowed = (*(each.resolve() for each in allow), *filter(None, [deck_options.back_file]))
    folders = Folders(path if is_folder else path.parent, tuple(dict.fromkeys(allowed)))
    source = "." if is_folder else path.name
    file_name, sheet = split_part(path.name)
    name = path.name if is_folder else _game_name(path.with_name(file_name), sheet)
    game = Game(
        name, readable(name), folders, Location(path if is_folder else path.with_name(file_name))
    )
    reread = partial(read_game, path, preset, overrides, folders.allowed, deck_options)
    game.read_again = partial(reread, edition)
    game.read_for = partial(_for_players, reread, edition.expansions)
    with findings.catching(game.location):
        root = _written_game(path, folders, findings) if not (is_folder or sheet) else None
        if root:
            game.location = Location(path, 1)
        else:
            root = bare_settings(source, game.location)
        if is_folder:
            tell_of_spreadsheets(game)
        check_format(root, "game")
        section = Section(root, GAME_FILE, GAME_KEYS, findings)
        section.require("format", str(FORMAT))
        game.settings = section.nodes
        game.title = section.text("title") or game.title
        game.credits = section.text("credits") or ""
        game.language = section.parse("language", language_code)
        game.players, game.params, expansions = read_variant(section, preset, overrides or {})
        game.players = _narrowed(game.players, edition.players)
        game.icons = read_icons(section)
        game.svg_fonts, game.emoji_font = _svg_fonts(section), section.text("emoji-font")
        game.glossary = read_glossary(section)
        game.text_settings = read_text_settings(section)
        game.theme = read_theme(section)
        loaders = decks_of_workbook(game, source, findings) or _read_decks(game, section)
        _finish_decks(game, loaders, deck_options, findings)
        leave_out_expansions(game, (*expansions, *edition.expansions), findings)
        game.silences = read_silences(game, findings)
    game.findings = game.silences.heard(name_cards(findings, game))
    if game.findings:
        names = {card.id: card.shown_name for card in game.cards}
        game.findings = [replace(finding, names=names) for finding in game.findings]
    if edition.language:
        from cardgen._data.translation import in_language

        return in_language(game, edition.language)
    return game


def _for_players(read: Callable[[Edition], Game], expansions: tuple[str, ...], count: int) -> Game:
    return read(Edition(count, expansions))


def _narrowed(players: range, chosen: int | None) -> range:
    if chosen is not None and players and chosen not in players:
        raise OptionError(f"The game is for {players[0]} to {players[-1]} players, not {chosen}.")
    return players if chosen is None else range(chosen, chosen + 1)


def _game_name(path: Path, sheet: str | None) -> str:
    if path.name == GAME_FILE:
        return path.parent.name
    return f"{path.stem}-" + re.sub(r"[^\w -]", "_", sheet) if sheet else path.stem


def _written_game(path: Path, folders: Folders, findings: Findings) -> Node | None:
    """None if the file holds only cards."""
    folders.file(path.name)
    if path.name == GAME_FILE:
        return read_yaml(path, findings)
    if path.suffix.lower() in (".yaml", ".yml") and "decks" in read_text(path):
        root = read_yaml(path, findings)
        return root if isinstance(root.value, dict) and "decks" in root.value else None
    return None


def _svg_fonts(game: Section) -> dict[str, str]:
    if not (names := tuple(game.entries("svg-fonts"))):
        return {}
    section = Section(game.nodes["svg-fonts"], "svg-fonts", names, game.findings)
    return {name: family for name in names if (family := section.text(name))}


def _read_decks(game: Game, section: Section) -> list[DeckLoader]:
    findings = section.findings
    card_format = read_card_format(section.get("card"), CardFormat(), findings)
    if (decks := section.require("decks", "{cards: {cards: cards.yaml}}")) and not decks.value:
        findings.add("missing-key", "'decks' names no deck", decks.location, "Add a deck.")
    loaders = [
        DeckLoader(
            name,
            node,
            card_format,
            game.folders,
            findings.about(name),
            game.text_settings.cell_colors,
        )
        for name, node in section.entries("decks").items()
    ]
    for loader in loaders:
        loader.read_cards()
    return loaders


def _finish_decks(
    game: Game, loaders: list[DeckLoader], deck_options: DeckOptions, findings: Findings
) -> None:
    game.decks = {loader.deck.name: loader.deck for loader in loaders}
    scope = {}
    if any(loader.computed or "where" in loader.section for loader in loaders):
        from cardgen._sandbox.expressions import scope_of

        scope = scope_of(game)
    for loader in loaders:
        loader.finish(scope)
    if sum(deck.count for deck in game.decks.values()) > limits.COPIES:
        game.decks = {}
        raise limits.over_limit("copies in a game", limits.COPIES, "Check the cards' copies.")
    deck_options.apply(game)
    game.languages = languages_of(game, findings)
    for loader in loaders:
        _find_parts(game, loader, deck_options)
    deck_options.apply_back(game)
    for loader in loaders:
        read_back_cells(loader.deck, game, loader.findings)
    settle_image_decks(game, findings, is_size_given=deck_options.card_size is not None)
    check_across_cards(game, findings)


def _find_parts(game: Game, loader: DeckLoader, deck_options: DeckOptions) -> None:
    deck, findings = loader.deck, loader.findings
    find_back(deck, game, deck_options, findings)
    assign_roles(deck, game, loader.section, deck_options.hide)
    find_art(deck, game, findings)
    hint_at_copies(deck, findings)
    report_blank_cards(deck, findings)
    if game.is_bare:
        tell_of_odd_rows(deck)
    else:  # A bare file has no settings to mend this with.
        hint_at_identity(deck, findings)
