"""An import's draft, as the page is told of it."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from cardgen._core.findings import Finding, Findings
from cardgen._core.values import field_key, show
from cardgen._core.wording import in_words
from cardgen._data.face_shapes import size_setting
from cardgen._data.locate import GAME_FILE
from cardgen._data.table import TableRow
from cardgen._files.image_names import UNREAD_SUFFIXES
from cardgen._model.game import Deck
from cardgen._project.inferred_symbols import symbols_in
from cardgen._studio.importing.decks import PlannedDeck
from cardgen._studio.importing.drafting import ImportDraft
from cardgen._studio.importing.pictures import used_pictures, wishes_of, with_near_matches
from cardgen._studio.importing.sheets import FoundSheet, sentence
from cardgen._studio.importing.state import (
    ImportColumn,
    ImportDeck,
    ImportPicture,
    ImportSheet,
    ImportView,
    SheetChoices,
    TopRow,
    WorkbookFate,
)
from cardgen._studio.importing.store import USEFUL_SUFFIXES
from cardgen._studio.live.deck_states import deck_states
from cardgen._studio.uploads import LARGEST_UPLOAD
from cardgen._validation.odd_values import check_spellings

_TOP_ROWS, _MOST_NOTES, _LONGEST_SAMPLE = 15, 12, 80
_IS_A_GAME = (
    "This folder is a cardgen game already, and an import takes only its cards and pictures. "
    "To work on it with its own design, go back and choose “Open a game”."
)
_LINKS = (".numbers", ".gsheet")


def describe(draft: ImportDraft, skipped: list[str]) -> ImportView:
    used = {draft.picture_names.get(name) for name in used_pictures(draft.game)}
    backs = {deck.back for deck in draft.decks}
    spare = sorted(draft.sources.pictures.keys() - used - backs)
    errors = [sentence(f.message) for f in draft.game.findings if f.severity == "error"]
    return ImportView(
        title=draft.title,
        design=draft.design.name,
        theme=draft.theme.name,
        sheets=[_sheet(draft, sheet, spare) for sheet in draft.sheets],
        pictures=[ImportPicture(name, name in used) for name in sorted(draft.sources.pictures)],
        skipped=_skipped(skipped, draft.sources.pictures),
        workbook=_workbook(draft),
        problem=errors[0] if errors and draft.decks and not draft.game.complete else None,
    )


def _workbook(draft: ImportDraft) -> WorkbookFate:
    if not any(deck.sheet.sheet for deck in draft.decks):
        return "none"
    if not draft.can_keep_workbook:
        return "must-move"
    return "kept" if draft.choices.keeps_workbook else "moved"


def _sheet(draft: ImportDraft, sheet: FoundSheet, spare: list[str]) -> ImportSheet:
    choices = draft.choices.sheets.get(sheet.id, SheetChoices())
    planned = next((deck for deck in draft.decks if deck.sheet is sheet), None)
    is_wanted = sheet.looks_like_cards if choices.included is None else choices.included
    found = draft.sources.understood(sheet, choices) if is_wanted else None
    rows = sheet.table.rows[:_TOP_ROWS] if sheet.table else []
    deck = draft.game.decks.get(planned.name) if planned else None
    return ImportSheet(
        id=sheet.id,
        title=sheet.title,
        file=sheet.file.name if sheet.file else None,
        is_finished=sheet.size is not None,
        top_rows=list(map(_top_row, rows)),
        headings=found.headings if found else 0,
        notes_row=_top_row(found.notes_row) if found and found.notes_row else None,
        notes=_few(found.notes + _symbols_note(draft, deck)) if found else [],
        problem=found.problem if found else None,
        deck=_deck(draft, planned, deck, spare) if planned and deck is not None else None,
    )


def _symbols_note(draft: ImportDraft, deck: Deck | None) -> list[str]:
    names = symbols_in(deck) if deck is not None and draft.game.icons else []
    written = in_words([f"{{{name}}}" for name in names], 4)
    advice = "You can give each an icon and a colour later, under Check, in Settings."
    return [f"Made symbols for {written}. {advice}"] if names else []


def _top_row(row: TableRow) -> TopRow:
    return TopRow(row.line, [*map(_short, row.cells.values())][:8])


def _deck(draft: ImportDraft, planned: PlannedDeck, deck: Deck, spare: list[str]) -> ImportDeck:
    game, fitted = draft.game, draft.fitted.get(deck.name)
    unplaced = {*fitted.not_shown} - {*fitted.filling.get("color", ())} if fitted else set()
    has_art = fitted and "picture" in fitted.design.slots
    columns = []
    for heading, use in planned.uses.items():
        values = (show(card.fields.get(field_key(heading))) for card in deck)
        sample = _short(next(filter(None, values), ""))
        columns.append(ImportColumn(heading, sample, use, field_key(heading) in unplaced))
    findings = Findings(f for f in game.findings if f.deck == deck.name and f.severity == "error")
    check_spellings(deck, findings)
    wishes = wishes_of(deck, game, draft.picture_names) if has_art else []
    return ImportDeck(
        state=next(state for state in deck_states(game) if state.name == deck.name),
        distinct=deck.distinct,
        count=deck.count,
        columns=columns,
        design=draft.design_of(planned).name,
        size=size_setting(deck.format.size),
        back=planned.back,
        wishes=with_near_matches(wishes, spare),
        problems=_few([_on_its_card(each, deck) for each in findings]),
    )


def _on_its_card(finding: Finding, deck: Deck) -> str:
    card = deck.find(finding.card or "")
    return sentence((f"on {deck.title_of(card)}, " if card else "") + finding.message)


def _short(text: str) -> str:
    return " ".join(text[: _LONGEST_SAMPLE * 2].split())[:_LONGEST_SAMPLE]


def _few(notes: list[str]) -> list[str]:
    more = len(notes) - _MOST_NOTES
    return notes[:_MOST_NOTES] + [f"And {more:,} more."] * (more > 0)


def _skipped(names: list[str], pictures: Iterable[str]) -> list[str]:
    if GAME_FILE in names:
        return [_IS_A_GAME]
    groups: dict[str, list[str]] = {}
    stems = {PurePosixPath(name).stem.casefold() for name in pictures}
    for name in names:
        suffix = PurePosixPath(name).suffix.lower()
        if suffix in UNREAD_SUFFIXES and PurePosixPath(name).stem.casefold() in stems:
            continue  # fox.psd is what fox.png was made from.
        if suffix in _LINKS:
            advice = "Export it from its own program as Excel or CSV, and add that."
        elif suffix in UNREAD_SUFFIXES:
            advice = "To use such a file, save it as a PNG or JPEG."
        elif suffix in USEFUL_SUFFIXES:
            advice = f"A file must be readable, and no larger than {LARGEST_UPLOAD >> 20} MB."
        elif suffix in (".zip", ".rar", ".7z"):
            advice = "Unpack it, and add the folder."
        elif name.casefold() in ("thumbs.db", "desktop.ini"):
            continue
        else:
            advice = "Only spreadsheets and pictures are used."
        groups.setdefault(advice, []).append(name)
    return [f"Left out {in_words(each, 3)}. {advice}" for advice, each in groups.items()]
