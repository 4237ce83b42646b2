"""What is read from a laid-out game, so that a later run can tell whether that has changed."""

from collections.abc import Hashable
from dataclasses import replace

from cardgen._assets.font_files import has_read_system_fonts
from cardgen._assets.library import Assets
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import Inputs, digest
from cardgen._template.reads import Question

GameReads = list[tuple[tuple[str, Question], Hashable]]
"""Questions, each with its deck and its answer."""


def watched(laid_out: LaidOutGame) -> LaidOutGame:
    """A copy, whose reads are only those of what is then made from it."""
    return replace(laid_out, assets=Assets(laid_out.game), asked={})


def reads_of(laid_out: LaidOutGame) -> GameReads:
    asked = laid_out.asked.items()
    return [
        *((each, known or answer(laid_out, *each)) for each, known in asked),
        *file_reads(laid_out),
    ]


def file_reads(laid_out: LaidOutGame) -> GameReads:
    game, assets = laid_out.game, laid_out.assets
    files = [("picture", name) for name in assets.pictures_named]
    files += [("font", name) for name in assets.fonts.files_named]
    files += [("system fonts", "")] * has_read_system_fonts()
    inputs, deck = Inputs(game, laid_out.pipeline.maker.layouts, assets), next(iter(game.decks))
    return [((deck, question), inputs.answer(deck, question)) for question in files]


def still_hold(reads: GameReads, laid_out: LaidOutGame) -> bool:
    return all(answer(laid_out, *asked) == then for asked, then in reads)


def answer(laid_out: LaidOutGame, deck: str, question: Question) -> Hashable:
    maker = laid_out.pipeline.maker
    if question[0] != "face":
        return maker.inputs.answer(deck, question)
    number, side = question[1].split()
    faces = laid_out.by_card[laid_out.game.decks[deck].cards[int(number)]][0]
    return maker.take_notes.painter.painting(getattr(faces, side)).digest


def outline_of(laid_out: LaidOutGame) -> str:
    """A digest of the game's settings, and of which cards it has but not what they show."""
    cards = [
        (each.card.deck, each.card.id, each.card.copies, bool(each.back), each.ends_on_back)
        for each in laid_out.faces
    ]
    return digest(laid_out.pipeline.maker.inputs.of_game, ascii(cards))
