"""A new game from a spreadsheet and pictures."""

from typing import Annotated

import msgspec

from cardgen._server.protocol import call
from cardgen._studio.home.browsing import chosen_place
from cardgen._studio.home.covers import ShownCard
from cardgen._studio.home.new_games import open_new
from cardgen._studio.importing import steps, store
from cardgen._studio.importing.state import ImportChoices, ImportView
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import GameSummary
from cardgen._studio.messages import GameRequest, Message, Nothing
from cardgen._studio.properties.design_trials import DesignTrial
from cardgen._studio.sizes import StandardSize, standard_sizes
from cardgen._studio.studio import Studio
from cardgen._studio.uploads import LARGEST_UPLOAD


class ImportId(Message, frozen=True):
    id: str


class ImportOptions(Message, frozen=True):
    suffixes: list[str]
    """Of the files that are worth sending."""
    largest_upload: int
    sizes: list[StandardSize]


@call("import.options")
def options(studio: Studio, request: Nothing) -> ImportOptions:
    return ImportOptions(list(store.USEFUL_SUFFIXES), LARGEST_UPLOAD, standard_sizes())


@call("import.start")
def start(studio: Studio, request: Nothing) -> ImportId:
    return ImportId(store.start_import())


@call("import.of_game")
def of_game(game: OpenGame, request: GameRequest) -> ImportId:
    return ImportId(steps.import_of(game.reading.source, game.path, game.loader))


class ImportFiles(ImportId, frozen=True):
    uploads: list[str]
    unsent: list[str]


@call("import.add")
def add(studio: Studio, request: ImportFiles) -> Nothing:
    steps.add_uploads(request.id, request.uploads, request.unsent, studio.uploads)
    return Nothing()


class ImportRequest(ImportId, frozen=True):
    choices: ImportChoices | None


class ImportReply(Message, frozen=True):
    choices: ImportChoices
    view: ImportView


@call("import.view")
def view(studio: Studio, request: ImportRequest) -> ImportReply:
    return ImportReply(*steps.view_import(request.id, request.choices))


class ImportCardsRequest(ImportId, frozen=True):
    deck: str
    start: Annotated[int, msgspec.Meta(ge=0)]
    count: Annotated[int, msgspec.Meta(ge=1, le=100)]


class ImportCards(Message, frozen=True):
    cards: list[ShownCard]


@call("import.cards")
def cards(studio: Studio, request: ImportCardsRequest) -> ImportCards:
    start, end = request.start, request.start + request.count
    return ImportCards(steps.import_cards(request.id, request.deck, start, end, studio.previews))


class ImportTrial(ImportId, frozen=True):
    deck: str
    design: str


@call("import.try_design")
def try_design(studio: Studio, request: ImportTrial) -> DesignTrial:
    return steps.import_in_design(request.id, request.deck, request.design, studio.previews)


class FinishImport(ImportId, frozen=True):
    choices: ImportChoices
    place: str | None


@call("import.finish")
def finish(studio: Studio, request: FinishImport) -> GameSummary:
    place = chosen_place(request.place)
    return open_new(studio, steps.finish_import(request.id, request.choices, place))


@call("import.discard")
def discard(studio: Studio, request: ImportId) -> Nothing:
    store.discard_import(request.id)
    return Nothing()
