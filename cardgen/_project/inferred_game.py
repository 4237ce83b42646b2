"""The files of a game that is built round a data file or a folder of card images."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from cardgen._core.findings import Finding, Findings, GameError, OptionError, has_errors
from cardgen._core.values import show
from cardgen._core.wording import in_words, suggest
from cardgen._data.deck_options import DeckOptions, layout_file
from cardgen._data.face_shapes import size_setting
from cardgen._data.game_file import read_game
from cardgen._data.headings import COPIES_FIELDS
from cardgen._data.image_folder import BACK_FIELD, FACE_FIELD, images_in
from cardgen._data.locate import GAME_FILE, split_part
from cardgen._data.role_finder import is_note
from cardgen._data.roles import hidden_as_settings, roles_as_settings
from cardgen._data.versions import FORMAT
from cardgen._files.folders import BUNDLED
from cardgen._model.game import DEFAULT_LAYOUT, CardFormat, Deck, Game, with_left_out
from cardgen._project.designs.catalogue import USUAL_DESIGN, design_called, theme_called
from cardgen._project.designs.fitting import Fitted, fit_design, theme_settings
from cardgen._project.inferred_fields import inferred_fields
from cardgen._project.inferred_pictures import pictures_of, place_of

TEMPLATES = BUNDLED / "templates"
Files = dict[Path, bytes]


class DesignChoice(NamedTuple):
    design: str | None = None
    theme: str | None = None


def inferred_game(
    source: Path,
    title: str,
    deck_options: DeckOptions,
    allow: Sequence[Path],
    choice: DesignChoice,
    *,
    is_sample: bool = False,
) -> tuple[Files, list[Finding]]:
    lines = [
        "# Build this game with `cardgen build`, or only check it with `cardgen validate`.",
        f"format: {FORMAT}",
        f"title: {in_yaml(title)}",
        f"card: {in_yaml({'size': deck_options.card_size or 'poker'})}",
        "",
        "decks:",
    ]
    if any(choice) and deck_options.layout:
        raise OptionError("--design and --theme cannot go with --layout. Choose one or the other.")
    if any(choice) and source.is_dir():
        raise OptionError(
            "A folder of finished cards needs no design. Leave out --design and --theme."
        )
    layout = _layout(deck_options.layout) if deck_options.layout else None
    design = design_called(choice.design or USUAL_DESIGN)
    theme, designed = theme_called(choice.theme or design.theme), []
    game = read_game(source, allow=allow, deck_options=deck_options)
    if has_errors(game.findings):
        raise GameError(game.findings)
    if not game.is_bare:
        raise OptionError(f"'{source.name}' is a game file. Name it {GAME_FILE} to copy its game.")
    files, findings = Files(), Findings(game.findings)
    for name, deck in game.decks.items():
        if source.is_dir():
            files |= _card_images(deck, game)
            settings = [f"cards: {in_yaml(name)}"]
            if deck_options.back:
                settings += _back_settings(deck, game, files)
            if not deck_options.card_size and deck.format.size != CardFormat().size:
                settings.append(f"card: {in_yaml({'size': size_setting(deck.format.size)})}")
        else:
            copy = f"cards{game.location.file.suffix.lower()}"
            front = f"{name if len(game.decks) > 1 else 'front'}.xml.j2"
            pictures = pictures_of(deck, game, findings)
            files |= {place: path.read_bytes() for place, path in pictures.items()}
            files |= {Path(copy): game.location.file.read_bytes()}
            _, sheet = split_part(show(deck.settings["cards"].value))
            settings = [
                f"cards: {in_yaml(f'{copy}#{sheet}' if sheet else copy)}",
                f"layout: {in_yaml(front)}",
            ]
            if layout:
                files[Path(front)], left_off = layout, []
                settings += _back_settings(deck, game, files)
            else:
                keep_size = deck_options.card_size is not None
                designed.append(fitted := fit_design(design, game, deck, keep_size=keep_size))
                has_back = bool(choice.design) and deck_options.back is None
                settings += _design_settings(fitted, game, front, has_back, files)
                _tell_not_shown(fitted, findings)
                left_off = fitted.not_shown
            settings += deck_settings(deck, game, goes_by_roles=bool(layout), is_sample=is_sample)
            _note_private_fields(deck, left_off, findings, goes_by_roles=bool(layout))
        lines += [f"  {in_yaml(name)}:", *(f"    {line}" for line in settings)]
    if designed:
        lines += ["", *theme_lines(theme_settings(theme, designed))]
    files[Path(GAME_FILE)] = "\n".join([*lines, ""]).encode()
    return files, list(findings)


def theme_lines(settings: dict[str, object]) -> list[str]:
    lines = [
        "# The fonts and colours of every layout. Change them here, and all cards follow.",
        "theme:",
    ]
    for key, value in settings.items():
        if isinstance(value, dict):
            lines += [f"  {key}:", *(f"    {in_yaml(k)}: {in_yaml(v)}" for k, v in value.items())]
        else:
            lines.append(f"  {key}: {in_yaml(value)}")
    return lines


def _design_settings(
    fitted: Fitted, game: Game, front: str, has_back: bool, files: Files
) -> list[str]:
    """The design's files join `files`. A back that the deck brings comes before the design's."""
    deck, settings = fitted.deck, [f"card: {in_yaml(fitted.card)}"] if fitted.card else []
    files[Path(front)] = fitted.front.encode()
    files |= {Path(n): content for n, content in fitted.pictures.items() if Path(n) not in files}
    if not has_back or (deck.back and [deck.roles.get("back")] != fitted.filling.get("answer")):
        return [*_back_settings(deck, game, files), *settings]
    back = f"{deck.name}.back.xml.j2" if len(game.decks) > 1 else "back.xml.j2"
    files[Path(back)] = fitted.back.encode()
    return [f"back: {in_yaml(back)}", *settings]


def _tell_not_shown(fitted: Fitted, findings: Findings) -> None:
    deck = fitted.deck
    if fitted.not_shown and deck.cards:
        names = in_words([f"'{deck.labels[key]}'" for key in fitted.not_shown], len(deck.labels))
        message = f"the design '{fitted.design.name}' has no place for {names} of '{deck.name}'"
        hint = "The columns are kept. Add them to the layout, or choose another design."
        findings.add("no-room", message, deck.cards[0].location_of(fitted.not_shown[0]), hint)


def _note_private_fields(
    deck: Deck, left_off: list[str], findings: Findings, *, goes_by_roles: bool
) -> None:
    for key in (key for key in deck.shown if deck.cards and is_note(key) and key not in left_off):
        message = f"'{deck.labels[key]}' is printed on the cards of '{deck.name}'"
        if goes_by_roles:
            hint = f"If it is private, give the deck hide: [{deck.labels[key]}] in game.yaml."
        else:
            hint = "If it is private, remove its line from the deck's layout."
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
        return [f"back: {in_yaml(name)}"]
    label = deck.labels[back.by_field]
    defaults = [f"defaults: {{{in_yaml(label)}: {in_yaml(name)}}}"] if name else []
    return [f"back: {in_yaml({'field': label})}", *defaults]


def _card_images(deck: Deck, game: Game) -> Files:
    names = {
        show(card.fields.get(key))
        for card in with_left_out(deck)
        for key in (FACE_FIELD, BACK_FIELD)
    }
    paths = (path for path in images_in(game.folders.game) if path.name in names)
    inside = filter(game.folders.contains, paths)
    return {Path(deck.name, path.name): path.read_bytes() for path in inside if path.is_file()}


def _layout(name: str) -> bytes:
    if layout_file(name) == DEFAULT_LAYOUT:
        return (TEMPLATES / DEFAULT_LAYOUT).read_bytes()
    gallery = {f"gallery/{path.name}": path for path in sorted(TEMPLATES.glob("gallery/[!_]*.j2"))}
    if layout_file(name) not in gallery:
        names = ["default", *(path.name.partition(".")[0] for path in gallery.values())]
        raise OptionError(f"The gallery has no layout '{name}'. {suggest(name, names)}")
    return gallery[layout_file(name)].read_bytes()


def deck_settings(
    deck: Deck, game: Game, *, goes_by_roles: bool, is_sample: bool = False
) -> list[str]:
    """Sample cards are there to be replaced, so they set no terms for those that follow."""
    fields, copies = {} if is_sample else inferred_fields(deck), deck.copies_field
    roles = roles_as_settings(deck, game)
    if is_sample and {"art", "title"} <= deck.roles.keys() and not deck.art_by_title:
        roles["art"] = [roles["art"], roles["title"]]
    lines = []
    if copies and copies not in COPIES_FIELDS:
        lines.append(f"copies: {in_yaml(deck.labels[copies])}")
    lines += [
        "# Missing art and unknown icons are only warnings. Remove this before the final print.",
        "lenient: true",
        "# Which field the layout uses for what. It lists the others, except those under hide."
        if goes_by_roles
        else "# What each field is, for when you choose another design.",
        f"roles: {in_yaml(roles)}",
        f"hide: {in_yaml(hidden_as_settings(deck, game))}",
    ]
    if fields:
        lines += ["# What every card must have. A slip here is caught before you print.", "fields:"]
    return lines + [f"  {in_yaml(name)}: {in_yaml(spec)}" for name, spec in fields.items()]


def in_yaml(value: object) -> str:
    """One line that reads back as exactly this value."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {in_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(in_yaml, value)) + "]"
    if isinstance(value, bool):
        return show(value)
    text = show(value)
    if re.fullmatch(r"[^\W\d][\w.-]*(?: [\w.-]+)*", text) and yaml.safe_load(text) == text:
        return text
    return yaml.dump(text, default_style='"', allow_unicode=True, width=2**30).strip()
