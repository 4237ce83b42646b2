"""What the page can do with an import."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from cardgen._app.requests import Loader
from cardgen._core.findings import Findings, OptionError
from cardgen._core.wording import readable
from cardgen._data.image_folder import images_in
from cardgen._data.locate import split_part
from cardgen._files.picture_finder import is_picture_name
from cardgen._model.game import Game
from cardgen._project.designs.catalogue import design_called
from cardgen._project.inferred_pictures import pictures_of, place_of
from cardgen._studio.home.covers import ShownCard, preview_cards
from cardgen._studio.home.new_games import write_game
from cardgen._studio.importing.describing import describe
from cardgen._studio.importing.drafting import ImportDraft
from cardgen._studio.importing.sources import ImportSources
from cardgen._studio.importing.state import ImportChoices, ImportView, SheetChoices
from cardgen._studio.importing.store import PendingImport, held_import, start_import
from cardgen._studio.live.face_images import FaceImages
from cardgen._studio.messages import NotFound
from cardgen._studio.pickers import thumbnail_of
from cardgen._studio.properties.design_trials import DesignTrial, in_design
from cardgen._studio.uploads import Uploads

_LATEST: dict[tuple[Path, int], ImportDraft] = {}
"""The last draft that was made, by its import and the state of its files."""


def add_uploads(id: str, sent: Sequence[str], unsent: Sequence[str], uploads: Uploads) -> None:
    """`unsent` are the names of files that were too large, or of no use."""
    with held_import(id) as pending:
        files = ((uploads.name(each), uploads.path(each)) for each in sent)
        pending.add(((name, path) for name, path in files if path.exists()), move=True)
        pending.add((name, None) for name in unsent)


def import_of(game: Game, path: Path, loader: Loader) -> str:
    """Starts an import of a bare spreadsheet with its pictures, or of a folder of cards."""
    file, folders = game.location.file, game.folders
    if file.is_dir():
        files = {Path(file.name, each.name): each for each in images_in(file)}
    else:
        files = {Path(file.name): file}
        for deck in game.decks.values():
            files |= pictures_of(deck, game, Findings())
            if deck.back and is_picture_name(back := deck.back.file or ""):
                files |= {place_of(each, game): each for each in [folders.file(back)]}
    with held_import(start_import()) as pending:
        pending.add((readable(n.as_posix()), f) for n, f in files.items() if folders.contains(f))
        named, sheets = split_part(path.name)[1], {}
        for sheet in ImportSources(pending).sheets(False) if named or loader.card_size else ():
            is_named = (sheet.sheet or "").casefold() == named.casefold() if named else None
            sheets[sheet.id] = SheetChoices(
                is_named if sheet.sheet else None, size=loader.card_size
            )
        pending.record.choices = ImportChoices(sheets=sheets)
        return pending.id


def view_import(id: str, choices: ImportChoices | None) -> tuple[ImportChoices, ImportView]:
    """Keeps the choices, if they are given and can be followed."""
    with held_import(id) as pending:
        draft = _draft(pending, choices)
        return draft.choices, describe(draft, pending.record.skipped)


def import_cards(id: str, deck: str, start: int, end: int, images: FaceImages) -> list[ShownCard]:
    with held_import(id) as pending:
        draft = _draft(pending, None)
        cards = draft.game.decks[deck].cards[start:end] if deck in draft.game.decks else []
        return preview_cards(draft.game, cards, images, draft.pipeline)


def import_in_design(id: str, deck: str, design: str, images: FaceImages) -> DesignTrial:
    """The deck's fullest card. A theme or a size that was chosen stays."""
    with held_import(id) as pending:
        draft = _draft(pending, None)
        planned = next((each for each in draft.decks if each.name == deck), None)
        if not (planned and deck in draft.game.decks and (cards := draft.game.decks[deck].cards)):
            raise NotFound("That deck is no longer in the import.")
        fullest = max(cards, key=lambda card: sum(bool(n.value) for n in card.nodes.values()))
        return in_design(
            draft.game,
            [fullest],
            design_called(design),
            images,
            takes_theme=not draft.choices.theme,
            keeps_size=bool(planned.size),
        )


def import_thumbnail(id: str, name: str) -> bytes:
    with held_import(id) as pending:
        draft = _draft(pending, None)
    placed = next((new for new, old in draft.picture_names.items() if old == name), None)
    if placed is None:
        raise NotFound("That picture is not in the import.")
    return thumbnail_of(draft.game, placed)


def finish_import(id: str, choices: ImportChoices, place: Path) -> Path:
    """The new game's folder. Asked again, it makes no second one."""
    with held_import(id) as pending:
        if not pending.record.made:
            draft = _draft(pending, choices)
            if not draft.game.complete:
                raise OptionError("There are no cards to make a game of yet.")
            pending.record.made = str(write_game(place, draft.title, draft.contents))
            _LATEST.clear()
            for folder in pending.folder.glob("*/"):
                shutil.rmtree(folder, ignore_errors=True)
        return Path(pending.record.made)


def _draft(pending: PendingImport, choices: ImportChoices | None) -> ImportDraft:
    record = pending.record
    if record.made:
        raise OptionError("This import has become a game. It is among your games on Home.")
    choices, key = choices or record.choices, (pending.folder, record.revision)
    last = _LATEST.get(key)
    if not last or last.choices != choices:
        _LATEST.clear()
        sources = last.sources if last else ImportSources(pending)
        last = _LATEST[key] = ImportDraft(pending.folder / "game", sources, choices)
    record.choices = choices
    return last
