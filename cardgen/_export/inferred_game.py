"""The files of a game that is built round a data file or a folder of card images."""

import re
from contextlib import suppress
from pathlib import Path

import yaml

from cardgen._analysis.makeup import is_note
from cardgen._core.findings import Finding, Findings, OptionError, Problem
from cardgen._core.folders import BUNDLED
from cardgen._core.image_names import IMAGE_SUFFIXES
from cardgen._core.model import Deck, Game
from cardgen._core.values import field_key, show
from cardgen._core.wording import suggest
from cardgen._data.image_folder import images_in
from cardgen._data.locate import GAME_FILE
from cardgen._data.look import Look, layout_file
from cardgen._data.versions import FORMAT
from cardgen._export.inferred_decks import FoundDeck, decks_in
from cardgen._export.inferred_fields import inferred_fields

TEMPLATES = BUNDLED / "templates"
Files = dict[Path, bytes]


def inferred_game(source: Path, title: str, look: Look) -> tuple[Files, list[Finding]]:
    lines = [
        "# Build this game with `cardgen build`, or only check it with `cardgen validate`.",
        f"format: {FORMAT}",
        f"title: {_yaml(title)}",
        f"card: {_yaml({'size': look.card_size or 'poker'})}",
        "",
        "decks:",
    ]
    layout, (decks, findings) = _layout(look.layout), decks_in(source, look)
    files: Files = {}
    for name, sheet, game in decks:
        if source.is_dir():
            files |= _card_images(game, source)
            settings = ["cards: cards"]
        else:
            deck, original = game.decks["cards"], game.location.file
            copy = f"cards{original.suffix.lower()}"
            front = f"{name if len(decks) > 1 else 'front'}.xml.j2"
            files |= _art(game, deck) | {Path(copy): original.read_bytes(), Path(front): layout}
            settings = _deck_settings(deck, f"{copy}#{sheet}" if sheet else copy, front, look)
        lines += [f"  {_yaml(name)}:", *(f"    {line}" for line in settings)]
    files[Path(GAME_FILE)] = "\n".join([*lines, ""]).encode()
    return files, [*findings, *(note for deck in decks for note in _on_private_fields(deck))]


def _on_private_fields(found: FoundDeck) -> Findings:
    deck, findings = found.game.decks["cards"], Findings()
    for key in filter(is_note, deck.shown if deck.cards else ()):
        message = f"'{deck.labels[key]}' is printed on the cards of '{found.name}'"
        hint = f"If it is private, give the deck hide: [{deck.labels[key]}] in game.yaml."
        findings.add("maybe-private", message, deck.cards[0].location_of(key), hint)
    return findings


def _card_images(game: Game, folder: Path) -> Files:
    inside = filter(game.folders.contains, images_in(folder))
    return {Path("cards", path.name): path.read_bytes() for path in inside if path.is_file()}


def _layout(name: str | None) -> bytes:
    if name is None:
        return (TEMPLATES / "default.xml.j2").read_bytes()
    gallery = {f"gallery/{path.name}": path for path in sorted(TEMPLATES.glob("gallery/[!_]*.j2"))}
    if layout_file(name) not in gallery:
        hint = suggest(name, [path.name.partition(".")[0] for path in gallery.values()])
        raise OptionError(f"The gallery has no layout '{name}'. {hint}")
    return gallery[layout_file(name)].read_bytes()


def _deck_settings(deck: Deck, cards: str, layout: str, look: Look) -> list[str]:
    """The users' own words go only here, as quoted values, and never into the layout."""
    roles = {role: deck.labels[key] or key for role, key in deck.roles.items()}
    fields = inferred_fields(deck)
    lines = [
        f"cards: {_yaml(cards)}",
        f"layout: {_yaml(layout)}",
        "# Missing art and unknown icons are only warnings. Remove this before the final print.",
        "lenient: true",
        "# Which field the layout uses for what. It lists the others, except those under hide.",
        f"roles: {_yaml(roles)}",
        f"hide: {_yaml([name for name in look.hide if field_key(name) in deck.labels])}",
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


def _art(game: Game, deck: Deck) -> Files:
    """The images that cards name, where they are found inside the data file's folder."""
    files = {}
    names = {show(value) for card in (*deck, *deck.left_out) for value in card.fields.values()}
    for name in sorted(name for name in names if name.lower().endswith(IMAGE_SUFFIXES)):
        place = Path(name.strip().replace("\\", "/"))
        if not place.anchor and ".." not in place.parts:
            with suppress(Problem):
                if found := game.folders.find(name, [game.folders.game]):
                    files[place] = found.read_bytes()
    return files
