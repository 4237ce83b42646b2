"""The heuristic bot. It weighs each move in points, and wavers a little between close ones."""

from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

from cardgen.playtest import Bot, Piece, View

from . import words
from .outlook import Outlook
from .powers import face_value, is_money
from .prospects import Haul, Prospects, hauls, keeps
from .suspicion import Suspicion
from .wallet import Wallet, cheapest_bail

Worths = dict[Piece, float]


class Offer(NamedTuple):
    gain: float
    item: Piece | str
    cards: list[Piece]


NO_OFFER = Offer(0.0, words.NOTHING, [])


class Shopper(Bot):
    """Counts cards, and learns who lies, who challenges, who guards and who risks the alarm."""

    outlook: Outlook
    plan: list[Piece]
    night_card: Piece | None = None

    def choose(self, view: View) -> Any:
        if not hasattr(self, "outlook"):
            self.outlook = Outlook(view)
            self.suspicion = Suspicion(self.outlook)
        elif self.outlook.day != view.round:
            self.outlook.begin_day()
        match view.question:
            case words.TAKE_MONEY:
                return self.take_money(view)
            case words.BUY:
                return self.buy(view)
            case words.PAY | words.PAY_BAIL:
                return self.follow_plan(view)
            case words.CHALLENGE:
                return self.challenge(view)
            case words.POST_BAIL:
                return self.post_bail(view)
            case words.TARGET:
                return self.name_target(view)
            case words.NIGHT_CARD:
                return self.play_at_night(view)
            case words.STEAL:
                return self.steal(view)
        raise KeyError(view.question)

    def waver(self, points: float) -> float:
        """Noise of about so many points, so that rivals cannot be sure of the bot."""
        chance = 0.001 + 0.998 * self.rng.random()
        return points * log(chance / (1 - chance))

    def take_money(self, view: View) -> Piece:
        """Small cards are kept for guarding and for padding a lie."""
        small = sum(is_money(card) and card.value == 1 for card in view.cards("hand"))
        pick = min if small < 2 else max
        return pick(view.options, key=face_value)  # type: ignore[no-any-return]

    def buy(self, view: View) -> Piece | str:
        hand, outlook = view.cards("hand"), self.outlook
        money = sum([card.value for card in hand if card.deck == "money"])
        # With one purchase a turn, a fat wallet cannot all be spent.
        spendable = (outlook.days_left + 1) * 7 / (money + outlook.days_left * outlook.income + 1)
        wallet = Wallet(hand, outlook.money_worth * min(1, spendable, 9 / (money + 1)))
        worths = self.wanted(view.options[1:])
        offer = self.short_offer(wallet, worths, self.full_offer(wallet, worths))
        self.plan = offer.cards
        return offer.item

    def wanted(self, shop: Sequence[Piece]) -> Worths:
        return self.outlook.worths(shop)

    def full_offer(self, wallet: Wallet, worths: Worths) -> Offer:
        best = NO_OFFER
        for item, worth in worths.items():
            if (way := wallet.honest(item)) and worth - way[0] > best.gain:
                best = Offer(worth - way[0], item, way[1])
        return best

    def short_offer(self, wallet: Wallet, worths: Worths, best: Offer) -> Offer:
        """A lie, if one looks better than the best offer so far."""
        outlook, suspicion = self.outlook, self.suspicion
        nerve, vigilance = self.waver(0.6) - 0.3, suspicion.vigilance()
        for item in sorted(worths, key=worths.__getitem__, reverse=True):
            worth = worths[item] + nerve
            if worth <= best.gain:
                break
            for cost, cards in wallet.short(item):
                if worth - cost > best.gain:
                    risk = suspicion.risk(item, len(cards), vigilance)
                    loss = outlook.spite * suspicion.prize(item, len(cards))
                    loss += outlook.jail_cost * is_money(cards[0])  # An alibi is laid first.
                    if (gain := (1 - risk) * worth - risk * loss - cost) > best.gain:
                        best = Offer(gain, item, cards)
        return best

    def follow_plan(self, view: View) -> Piece | str:
        left = list(self.plan)
        for card in view.cards("payment"):
            left.remove(card)
        return left[0] if left else words.DONE

    def challenge(self, view: View) -> bool:
        buyer = next(seat for seat in self.outlook.rivals if view.count("payment", seat))
        return self.doubts(buyer, view.about["item"], view.about["cards"])

    def doubts(self, buyer: int, item: Piece, cards: int) -> bool:
        return self.rng.random() < self.suspicion.challenge_chance(buyer, item, cards)

    def post_bail(self, view: View) -> bool:
        way = cheapest_bail(view.cards("hand"), view.about["bail"], self.outlook.money_worth)
        if way is None or not self.bail_pays(view, way[0]):
            return False
        self.plan = way[1]
        return True

    def bail_pays(self, view: View, cost: float) -> bool:
        return bool(cost < self.outlook.jail_cost * view.facts[words.TO_MISS][view.seat] / 2)

    def night_choices(self, hand: Sequence[Piece]) -> Sequence[Piece]:
        return hand

    def pick_night_card(self, view: View, prospects: Prospects) -> Piece:
        cards = dict.fromkeys(self.night_choices(view.cards("hand")))
        numbers = sorted([card.thief_number for card in cards if card.deck == "items"])
        best = numbers[-2:] if self.outlook.retiring else numbers[-1:]
        mood, gains = self.waver(0.4), {}
        for card in cards:
            if card.deck == "money":
                gains[card] = prospects.as_guard(card) + mood + self.waver(0.15)
            elif card.thief_number in best or (card.power and card.power.kind == "night"):
                gains[card] = prospects.as_thief(card)
        return max(gains, key=gains.__getitem__)

    def name_target(self, view: View) -> Piece | str:
        """Guards name a target too: it makes thieves think twice."""
        prospects = Prospects(self.outlook)
        card = self.night_card = self.pick_night_card(view, prospects)
        share = (prospects.money + self.outlook.watchman_average) / (1 + prospects.thieves / 2)
        hoped_for = share * (1 + 1.6 * self.rng.random())
        safe = [
            item
            for item in prospects.within_reach
            if prospects.defences.weight(card, [item]) <= hoped_for or keeps(card, item)
        ]
        return max(safe, key=face_value) if safe else words.NOTHING

    def play_at_night(self, view: View) -> Piece:
        if view.params.theft == "blind":
            # Every thief is caught if the alarm goes, so greedy targets are a reason to guard.
            targets = [view.facts[words.TARGETS][seat] for seat in self.outlook.rivals]
            greed = sum(item.price for item in targets if isinstance(item, Piece))
            coins = [card for card in self.night_choices(view.options) if is_money(card)]
            if coins and greed > 1.5 * view.players + self.outlook.watchman_average:
                return max(coins, key=face_value)
            planned, self.night_card = self.night_card, None
            if planned and planned in view.options:  # With an empty shop there was no plan.
                return planned
        return self.pick_night_card(view, Prospects(self.outlook))

    def steal(self, view: View) -> Piece | str:
        return self.pick_haul(hauls(self.outlook, view.options[1:])).loot

    def pick_haul(self, choices: list[Haul]) -> Haul:
        """The first choice is to take nothing."""
        return max(choices, key=lambda haul: haul.gain)
