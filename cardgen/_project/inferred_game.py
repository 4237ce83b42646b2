"""The files of a game that is built round a data file or a folder of card images."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from cardgen._core.findings import Finding, Findings, GameError, OptionError, has_errors
from cardgen._core.values import show
from cardgen._core.wording import suggest
from cardgen._data.deck_options import DeckOptions, layout_file
from cardgen._data.face_shapes import written
from cardgen._data.game_file import read_game
from cardgen._data.headings import COPIES_FIELDS
from cardgen._data.image_folder import BACK_FIELD, FACE_FIELD, images_in
from cardgen._data.locate import GAME_FILE, split_part
from cardgen._data.role_finder import is_note
from cardgen._data.roles import hidden_as_settings, roles_as_settings
from cardgen._data.versions import FORMAT
from cardgen._files.folders import BUNDLED
from cardgen._model.game import DEFAULT_LAYOUT, CardFormat, Deck, Game
from cardgen._project.inferred_fields import inferred_fields
from cardgen._project.inferred_pictures import pictures_of, place_of

TEMPLATES = BUNDLED / "templates"
Files = dict[Path, bytes]


def inferred_game(
    source: Path, title: str, deck_options: DeckOptions, allow: Sequence[Path]
) -> tuple[Files, list[Finding]]:
    lines = [
        "# Build this game with `cardgen build`, or only check it with `cardgen validate`.",
        f"format: {FORMAT}",
        f"title: {_yaml(title)}",
        f"card: {_yaml({'size': deck_options.card_size or 'poker'})}",
        "",
        "decks:",
    ]
    layout = _layout(deck_options.layout)
    game = read_game(source, allow=allow, deck_options=deck_options)
    if has_errors(game.findings):
        raise GameError(game.findings)
    if not game.is_bare:
        raise OptionError(f"'{source.name}' is a game file. Name it {GAME_FILE} to copy its game.")
    files, findings = Files(), Findings(game.findings)
    for name, deck in game.decks.items():
        if source.is_dir():
            files |= _card_images(deck, game)
            settings = [f"cards: {_yaml(name)}"]
            if deck_options.back:
                settings += _back_settings(deck, game, files)
            if not deck_options.card_size and deck.format.size != CardFormat().size:
                settings.append(f"card: {_yaml({'size': written(deck.format.size)})}")
        else:
            copy = f"cards{game.location.file.suffix.lower()}"
            front = f"{name if len(game.decks) > 1 else 'front'}.xml.j2"
            pictures = pictures_of(deck, game, findings)
            files |= {place: path.read_bytes() for place, path in pictures.items()}
            files |= {Path(copy): game.location.file.read_bytes(), Path(front): layout}
            _, sheet = split_part(show(deck.settings["cards"].value))
            settings = [
                f"cards: {_yaml(f'{copy}#{sheet}' if sheet else copy)}",
                f"layout: {_yaml(front)}",
                *_back_settings(deck, game, files),
                *_deck_settings(deck, game),
            ]
            _note_private_fields(deck, findings)
        lines += [f"  {_yaml(name)}:", *(f"    {line}" for line in settings)]
    files[Path(GAME_FILE)] = "\n".join([*lines, ""]).encode()
    return files, list(findings)


def _note_private_fields(deck: Deck, findings: Findings) -> None:
    for key in filter(is_note, deck.shown if deck.cards else ()):
        message = f"'{deck.labels[key]}' is printed on the cards of '{deck.name}'"
        hint = f"If it is private, give the deck hide: [{deck.labels[key]}] in game.yaml."
        findings.add("maybe-private", message, deck.cards[0].location_of(key), hint)


def _back_settings(deck: Deck, game: Game, files: Files) -> list[str]:
    """The deck's setting. The file that it names joins `files`."""
    if not (back := deck.back):
        return []
    name = back.file
    if name:
        folders = game.folders
        path = folders.find(name, folders.search_path("templates")) or folders.file(name)
        place = Path("back.xml.j2") if path.is_relative_to(TEMPLATES) else place_of(path, game)
        files[place], name = path.read_bytes(), place.as_posix()
    if not back.by_field:
        return [f"back: {_yaml(name)}"]
    label = deck.labels[back.by_field]
    defaults = [f"defaults: {{{_yaml(label)}: {_yaml(name)}}}"] if name else []
    return [f"back: {_yaml({'field': label})}", *defaults]


def _card_images(deck: Deck, game: Game) -> Files:
    names = {
        show(card.fields.get(key))
        for card in (*deck, *deck.left_out)
        for key in (FACE_FIELD, BACK_FIELD)
    }
    paths = (path for path in images_in(game.folders.game) if path.name in names)
    inside = filter(game.folders.contains, paths)
    return {Path(deck.name, path.name): path.read_bytes() for path in inside if path.is_file()}


def _layout(name: str | None) -> bytes:
    if name is None or layout_file(name) == DEFAULT_LAYOUT:
        return (TEMPLATES / DEFAULT_LAYOUT).read_bytes()
    gallery = {f"gallery/{path.name}": path for path in sorted(TEMPLATES.glob("gallery/[!_]*.j2"))}
    if layout_file(name) not in gallery:
        names = ["default", *(path.name.partition(".")[0] for path in gallery.values())]
        raise OptionError(f"The gallery has no layout '{name}'. {suggest(name, names)}")
    return gallery[layout_file(name)].read_bytes()


def _deck_settings(deck: Deck, game: Game) -> list[str]:
    """The users' own words go only here, as quoted values, and never into the layout."""
    fields, copies = inferred_fields(deck), deck.copies_field
    lines = []
    if copies and copies not in COPIES_FIELDS:
        lines.append(f"copies: {_yaml(deck.labels[copies])}")
    lines += [
        "# Missing art and unknown icons are only warnings. Remove this before the final print.",
        "lenient: true",
        "# Which field the layout uses for what. It lists the others, except those under hide.",
        f"roles: {_yaml(roles_as_settings(deck, game))}",
        f"hide: {_yaml(hidden_as_settings(deck, game))}",
    ]
    if fields:
        lines += ["# What every card must have. A slip here is caught before you print.", "fields:"]
    return lines + [f"  {_yaml(name)}: {_yaml(spec)}" for name, spec in fields.items()]


def _yaml(value: object) -> str:
    """One line that reads back as exactly this value."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_yaml, value)) + "]"
    if isinstance(value, bool):
        return show(value)
    text = show(value)
    if re.fullmatch(r"[^\W\d][\w.-]*(?: [\w.-]+)*", text) and yaml.safe_load(text) == text:
        return text
    return yaml.dump(text, default_style='"', allow_unicode=True, width=2**30).strip()
