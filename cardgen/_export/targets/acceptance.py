"""What a target accepts of a game, and what there is to say about the rest."""

from cardgen._core.findings import OptionError
from cardgen._core.units import INCH
from cardgen._core.wording import Worded, counted
from cardgen._export.targets.catalogue import Shop
from cardgen._export.targets.job import Stack
from cardgen._model.game import Deck, Game

_MOST_COPIES = 20_000
_SMALLEST_MAT = 7 * INCH


def bleed_for(game: Game, shop: Shop | None) -> float:
    if not shop:
        return 0
    made = (deck for deck in game.decks.values() if _is_plain_card(deck) and shop.makes(deck))
    return max((shop.nearest(deck).bleed for deck in made), default=0)


def _is_plain_card(deck: Deck) -> bool:
    """A mat is none, even if the game calls it a card."""
    form = deck.format
    return (form.kind, form.shape) == ("card", "rectangle") and max(form.size) < _SMALLEST_MAT


_AS_SHEETS = Worded("with 'cardgen pdf'.", "under Card sheets.")


def accepted(stacks: list[Stack], shop: Shop | None) -> tuple[list[Stack], list[str]]:
    """The stacks that the target takes, and notes on those that it treats unusually."""
    if not stacks:
        raise OptionError(
            "There is no card to export. Add one, or "
            + Worded("check --deck and --only.", "choose other cards.")
        )
    kept = [stack for stack in stacks if not shop or _is_plain_card(stack.deck)]
    if not kept:
        raise OptionError(
            "A print shop's export takes only rectangular cards, and there are none here. "
            "Print tokens, boards and mats " + _AS_SHEETS
        )
    if (total := sum(piece.card.copies for stack in kept for piece in stack.pieces)) > _MOST_COPIES:
        raise OptionError(
            f"That is {total:,} cards, and one export holds {_MOST_COPIES:,}. "
            "Check the copies, or export a part" + Worded(" with --deck or --only.", ".")
        )
    notes = [
        f"'{stack.deck.name}' is left out, because a print shop's export takes only cards of "
        "the usual shapes and sizes. Print it " + _AS_SHEETS
        for stack in stacks
        if shop and not _is_plain_card(stack.deck)
    ]
    return kept, notes + [note for stack in kept for note in _notes_on(stack, shop)]


def _notes_on(stack: Stack, shop: Shop | None) -> list[str]:
    notes, name = [], stack.deck.name
    if bare := sum(piece.card.copies for piece in stack.pieces if not piece.has_back):
        pieces = counted(bare, stack.deck.format.kind)
        notes.append(f"'{name}' has {pieces} with no back, so a blank one is used.")
    if shop and not (offer := shop.offer_for(stack.deck)).confirmed:
        notes.append(
            f"The {offer.name} size of '{name}' is not confirmed for {shop.name}. Check that the "
            f"shop offers it, and that its template is {offer.pixels[0]} × {offer.pixels[1]} px."
        )
    if shop and stack.deck.format.size.width > stack.deck.format.size.height:
        notes.append(f"The cards of '{name}' are turned on their side, to fit the shop's template.")
    return notes
