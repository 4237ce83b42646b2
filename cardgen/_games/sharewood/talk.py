"""A day's haggling: a round of offers, then a round of answers. Nothing binds.

An offer names the card that its maker will play, truly or not. An answer proposes a card to trade
for it. The maker agrees, refuses, or asks for another card, which the answerer may refuse.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.playtest import Piece, Pile, Table

OFFER = "Which card do you offer to play?"
BLUFF_RANK = "Which rank do you name?"
BLUFF_CARD = "Which card do you name?"
ANSWER = "Whose offer do you answer?"
PROPOSE = "What do you propose?"
REPLY = "What do you say to that?"
LAST_WORD = "Do you take the counter-offer?"
QUESTIONS = (OFFER, BLUFF_RANK, BLUFF_CARD, ANSWER, PROPOSE, REPLY, LAST_WORD)

SILENCE = "say nothing"
BLUFF = "a card that you do not hold"
AGREE, REFUSE = "agree", "refuse"

TALK_EVENTS = (
    *("offer", "answer", "counter_offer", "refusal", "deal", "deal_kept", "deal_broken"),
    *("promise_kept", "promise_broken"),
)
_LETTERED = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_NEAR_THE_END = 2  # So far from the top or the bottom, a rank may well meet Robin Hood.


def rank_name(rank: int) -> str:
    return _LETTERED.get(rank, str(rank))


def rank_option(rank: int) -> str:
    """A bare numeral would be taken for its own number in a menu."""
    return f"the {rank_name(rank)} of …"


class Offer(NamedTuple):
    seat: int
    card: Piece

    def __str__(self) -> str:
        return f"Player {self.seat + 1}'s {self.card}"


class Proposal(NamedTuple):
    """A card to trade for an offered one."""

    offer: Offer
    card: Piece
    is_held: bool

    def __str__(self) -> str:
        how = "to swap" if self.card.rank == self.offer.card.rank else "for Robin Hood to swap"
        return f"the {self.card}, {how}" + ("" if self.is_held else " (a bluff)")


class CounterOffer(NamedTuple):
    card: Piece

    def __str__(self) -> str:
        return f"ask for the {self.card} instead"


class Deal(NamedTuple):
    maker: Offer
    taker: Offer

    def __str__(self) -> str:
        return f"{self.maker} for {self.taker}"


def proposals(
    offer: Offer, hand: Sequence[Piece], unplayed: dict[int, list[Piece]]
) -> list[Proposal]:
    """Any card of the same rank, or for a very high or low card, the other end of one's hand."""
    rank = offer.card.rank
    found = [Proposal(offer, c, c in hand) for c in unplayed[rank] if c is not offer.card]
    low, high = min(unplayed), max(unplayed)
    if min(high - rank, rank - low) <= _NEAR_THE_END:
        card, middle = max(hand, key=lambda card: abs(card.rank - rank)), (low + high) / 2
        if (card.rank - middle) * (rank - middle) < 0:
            found.append(Proposal(offer, card, True))
    return found


def by_rank(cards: Iterable[Piece]) -> dict[int, list[Piece]]:
    ranks: dict[int, list[Piece]] = {}
    for card in cards:
        ranks.setdefault(card.rank, []).append(card)
    return ranks


class Haggling:
    def __init__(self, table: Table, hands: list[Pile], unplayed: Iterable[Piece]) -> None:
        """Only `unplayed` cards can be named, as anyone can see the rest in the stockpiles."""
        self.table, self.hands, self.unplayed = table, hands, by_rank(unplayed)
        self.promised: list[Piece | None] = [None] * table.players
        self.deals: list[Deal] = []
        self.offers: dict[int, Offer] = {}
        """Those that are still open."""
        table.facts["promised"], table.facts["deals"] = self.promised, self.deals

    def run(self) -> None:
        table = self.table
        # At a real table anyone may speak first.
        speakers = table.clockwise(int(table.rng.random() * table.players))
        for seat in speakers:
            self.offer(seat)
        for seat in speakers:
            if seat in self.offers or not self.promised[seat]:
                self.answer(seat)

    def offer(self, seat: int) -> None:
        table, hand = self.table, self.hands[seat]
        card: object = table.ask(seat, OFFER, (SILENCE, *dict.fromkeys(hand), BLUFF))
        if card is BLUFF:
            card = self.bluff(seat)
        if isinstance(card, Piece):
            self.promised[seat], self.offers[seat] = card, Offer(seat, card)
            table.event("offer", "{} offers to play the {}.", table.names[seat], card)

    def bluff(self, seat: int) -> Piece | None:
        """The rank first and then the suit, to keep the menus short."""
        hand = self.hands[seat]
        lacking = {
            rank_option(rank): others
            for rank, cards in sorted(self.unplayed.items())
            if (others := [card for card in cards if card not in hand])
        }
        if not lacking:
            return None
        return self.table.ask(seat, BLUFF_CARD, lacking[self.table.ask(seat, BLUFF_RANK, lacking)])

    def answer(self, seat: int) -> None:
        table = self.table
        ways = {
            offer: found
            for offer in self.offers.values()
            if offer.seat != seat and (found := proposals(offer, self.hands[seat], self.unplayed))
        }
        offer = table.ask(seat, ANSWER, (SILENCE, *ways))
        if not isinstance(offer, Offer):
            return
        card = table.ask(seat, PROPOSE, ways[offer]).card
        table.event("answer", "{} proposes the {} for {}.", table.names[seat], card, offer)
        if taker := self.settle(offer, Offer(seat, card)):
            self.promised[seat] = taker.card
            self.offers.pop(seat, None)
            del self.offers[offer.seat]
            self.deals.append(Deal(offer, taker))
            table.event("deal", "It is a deal: {}.", self.deals[-1])

    def settle(self, offer: Offer, answer: Offer) -> Offer | None:
        """What the answerer has agreed to play, if anything."""
        table, refuser = self.table, offer.seat
        others = [c for c in self.unplayed[offer.card.rank] if c not in (offer.card, answer.card)]
        options = (AGREE, REFUSE, *map(CounterOffer, others))
        reply = table.ask(offer.seat, REPLY, options, proposed=answer)
        if reply is AGREE:
            return answer
        if isinstance(reply, CounterOffer):
            text = "{} asks for the {} instead."
            table.event("counter_offer", text, table.names[offer.seat], reply.card)
            asked = {"you_play": reply.card, "in_return_for": offer}
            if table.ask(answer.seat, LAST_WORD, (AGREE, REFUSE), **asked) is AGREE:
                return Offer(answer.seat, reply.card)
            refuser = answer.seat
        table.event("refusal", "{} refuses.", table.names[refuser])
        return None
