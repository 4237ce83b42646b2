"""A new game folder, from the starter, another game or a data file."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from cardgen._core.findings import Finding, OptionError
from cardgen._core.wording import listed, readable
from cardgen._data.deck_options import DeckOptions
from cardgen._data.game_file import read_game
from cardgen._data.locate import GAME_FILE, locate
from cardgen._files.folders import BUNDLED, Folders
from cardgen._files.staging import staged
from cardgen._files.textfile import read_text
from cardgen._project.bundled_rules import bundled_rules
from cardgen._project.designs.catalogue import USUAL_DESIGN, design_called, theme_called
from cardgen._project.designs.fitting import fit_design, theme_settings
from cardgen._project.inferred_game import DesignChoice, Files, inferred_game, theme_lines

STARTER = BUNDLED / "templates" / "starter"
SCHEMA = BUNDLED / "templates" / "game.schema.json"
_PRINT_RECORD = re.compile(r"printed(\.[\w-]+)?\.yaml")


def new_game(
    folder: Path,
    source: str | None,
    deck_options: DeckOptions,
    allow: Sequence[Path],
    choice: DesignChoice,
) -> tuple[list[Path], list[Finding]]:
    try:
        files, findings = _starting_files(
            locate(source) if source else None, folder, deck_options, allow, choice
        )
    except OSError as error:
        raise OptionError(f"Cannot read {error.filename}: {error.strerror}.") from None
    _add_rules(files)
    files[Path(SCHEMA.name)] = SCHEMA.read_bytes()
    files[Path(GAME_FILE)] = with_schema_line(files[Path(GAME_FILE)])
    # A data file and its art may be in the folder already.
    files = {
        name: content for name, content in files.items() if not _is_there(folder, name, content)
    }
    if taken := [name.as_posix() for name in files if os.path.lexists(folder / name)]:
        raise OptionError(f"'{folder}' already has {listed(taken)}. Choose another folder.")
    with staged(folder) as staging:
        for name, content in files.items():
            staging.path_for(folder / name).write_bytes(content)
    return [folder / name for name in files], findings


def sample_files(
    design: str, title: str, theme: str | None, deck_options: DeckOptions = DeckOptions()
) -> Files:
    cards, choice = design_called(design).folder / "cards.csv", DesignChoice(design, theme)
    return inferred_game(cards, title, deck_options, (), choice, is_sample=True)[0]


def _add_rules(files: Files) -> None:
    """A game that plays by bundled rules gets its own copy of them, to edit."""
    text = files[Path(GAME_FILE)]
    line = re.search(rb"^playtest: *([\w-]+) *(#[^\r\n]*)?\r?$", text, re.MULTILINE)
    if line and (rules := bundled_rules().get(line[1].decode())):
        files.update({Path("rules", p.name): p.read_bytes() for p in sorted(rules.glob("*.py"))})
        files[Path(GAME_FILE)] = text[: line.start(1)] + b"rules/__init__.py" + text[line.end(1) :]


def _is_there(folder: Path, name: Path, content: bytes) -> bool:
    try:
        return name != Path(GAME_FILE) and (folder / name).read_bytes() == content
    except OSError:
        return False


def with_schema_line(game_yaml: bytes) -> bytes:
    """The comment that makes editors complete and check game.yaml as one types."""
    rest = re.sub(rb"\A(\xef\xbb\xbf)?(# yaml-language-server:.*\n)?", b"", game_yaml)
    return f"# yaml-language-server: $schema={SCHEMA.name}\n".encode() + rest


def _starting_files(
    source: Path | None,
    folder: Path,
    deck_options: DeckOptions,
    allow: Sequence[Path],
    choice: DesignChoice,
) -> tuple[Files, list[Finding]]:
    if any(choice) and not source:
        title = readable(folder.resolve().name)
        return sample_files(choice.design or USUAL_DESIGN, title, choice.theme, deck_options), []
    if source and source.name != GAME_FILE:
        return inferred_game(source, readable(folder.resolve().name), deck_options, allow, choice)
    if any(choice):
        raise OptionError("A copied game keeps its own look. Leave out --design and --theme.")
    if deck_options != DeckOptions():
        raise OptionError(
            "--hide, --layout, --back and --card-size go with --from and a data file."
        )
    if not source:
        return _starter_files(), []
    return {name: path.read_bytes() for name, path in _files_of(source.parent).items()}, []


def _starter_files() -> Files:
    """In the usual design. The starter's own layouts remain for the games that name them."""
    game, design = read_game(STARTER / GAME_FILE), design_called(USUAL_DESIGN)
    fitted = fit_design(design, game, game.decks["cards"])
    theme = theme_lines(theme_settings(theme_called("legend"), [fitted]))
    texts = {
        GAME_FILE: "\n".join([read_text(STARTER / GAME_FILE), *theme, ""]),
        "cards.yaml": read_text(STARTER / "cards.yaml"),
        "front.xml.j2": fitted.front,
        "back.xml.j2": fitted.back,
    }
    return {Path(name): text.encode() for name, text in texts.items()}


def _files_of(game: Path) -> dict[Path, Path]:
    """The game's own files, and the layouts that its project keeps under its name."""
    folders, layouts = Folders(game), Path("templates", game.name)
    files = _files_to_copy(folders.project / layouts, layouts) if folders.project else {}
    files |= _files_to_copy(game, Path())
    return {name: path for name, path in files.items() if folders.contains(path)}


def _files_to_copy(folder: Path, under: Path) -> dict[Path, Path]:
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        under / name: folder / name
        for name in names
        if name.parts[0] != "output" and not _PRINT_RECORD.fullmatch(name.name)
        if not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }
