"""Finding and reading the rulebook's file."""

from dataclasses import dataclass
from pathlib import Path

from cardgen._core.findings import Findings, Problem
from cardgen._core.source import Location, Node
from cardgen._data.locate import GAME_FILE
from cardgen._data.section import scalar
from cardgen._data.yaml_file import parse_yaml
from cardgen._files.textfile import read_data_text
from cardgen._model.game import Game

USUAL_NAME = "rulebook.md"


@dataclass(frozen=True)
class Manuscript:
    path: Path
    front_matter: Node | None
    lines: list[tuple[str, Location]]

    def is_untranslated(self, game: Game) -> bool:
        """Whether it is the source's rulebook, standing in for a translation's."""
        return game.source is not None and not self.path.stem.endswith(f".{game.language}")


def rulebook_file(game: Game) -> Path | None:
    """The one place that chooses the file. In French, rulebook.fr.md comes before rulebook.md."""
    node, folders = game.settings.get("rulebook"), game.folders
    if node and not node.is_empty:
        try:
            path = folders.file(scalar(node, "'rulebook'"), what="rulebook")
        except Problem as problem:
            raise problem.at(node.location) from None
    elif game.location.file.name == GAME_FILE:
        path = folders.game / USUAL_NAME
    else:
        return None  # A bare data file has no claim on a rulebook that happens to lie beside it.
    found = folders.find(translated_name(path, game), [path.parent]) if game.language else None
    return found or folders.find(path.name, [path.parent])


def translated_name(path: Path, game: Game) -> str:
    return f"{path.stem}.{game.language}{path.suffix}"


def read_manuscript(game: Game, findings: Findings) -> Manuscript | None:
    """None if the game has no rulebook, or if `findings` now says why it cannot be read."""
    with findings.catching(game.location):
        if path := rulebook_file(game):
            return _read(path, findings)
    return None


def _read(path: Path, findings: Findings) -> Manuscript:
    texts = read_data_text(path, findings).split("\n")
    lines = [(text, Location(path, number)) for number, text in enumerate(texts, 1)]
    fences = [index for index, text in enumerate(texts) if text.rstrip() == "---"]
    if fences[:1] != [0]:
        return Manuscript(path, None, lines)
    if len(fences) < 2:
        message = "the settings that start here never end"
        raise Problem("bad-rulebook", message, "Put a line of --- after them.", lines[0][1])
    # The empty first line keeps YAML's line numbers those of the file.
    settings = parse_yaml("\n".join(["", *texts[1 : fences[1]]]), path, findings)
    return Manuscript(path, settings, lines[fences[1] + 1 :])
