"""The mean Shopgifting's heuristic bot and its styles. It judges rivals by their record, and
does not count their cards."""

from typing import Any

from cardgen.playtest import Bot, Piece, View

from . import words
from .powers import Defences, effect, face_value, hand_score, is_money
from .wallet import MONEY_WORTH, Wallet, cheapest_bail


class Shopper(Bot):
    """Lies now and then, challenges known liars, and mostly goes thieving."""

    lying = 0.3
    """How often it looks for a lie that would pay."""
    guarding = 0.35
    """How often it plays Money at night when it could play an Item."""
    plan: list[Piece]
    night_card: Piece | None = None

    def choose(self, view: View) -> Any:
        answer = {
            words.TAKE_MONEY: self.take_money,
            words.BUY: self.buy,
            words.PAY: self.follow_plan,
            words.CHALLENGE: self.challenge,
            words.POST_BAIL: self.post_bail,
            words.PAY_BAIL: self.follow_plan,
            words.TARGET: self.name_target,
            words.NIGHT_CARD: self.play_at_night,
            words.STEAL: self.steal,
        }
        return answer[view.question](view)

    def take_money(self, view: View) -> Piece:
        """Small cards are kept for guarding and for padding a lie."""
        small = sum(is_money(card) and card.value == 1 for card in view.cards("hand"))
        pick = min if small < 2 else max
        return pick(view.options, key=face_value)  # type: ignore[no-any-return]

    def buy(self, view: View) -> Any:
        hand = view.cards("hand")
        wallet, may_lie = Wallet(hand), self.rng.random() < self.lying
        nerves = self.rng.random()  # It can only guess how suspicious the others are.
        best: Any = words.NOTHING
        best_gain = 0.0
        for item, worth in _worths(hand, view.options[1:]).items():
            ways = [(worth - way[0], way[1])] if (way := wallet.honest(item)) else []
            if may_lie and (way := wallet.short(item)):
                risk = min(1, 0.1 + nerves * _challenge_rate(view, view.seat, item, len(way[1])))
                ways.append(((1 - risk) * worth - risk * _jail_cost(view) - way[0], way[1]))
            for gain, cards in ways:
                if gain > best_gain:
                    best, best_gain, self.plan = item, gain, cards
        return best

    def follow_plan(self, view: View) -> Any:
        left = list(self.plan)
        for card in view.cards("payment"):
            left.remove(card)
        return left[0] if left else words.DONE

    def challenge(self, view: View) -> bool:
        buyer = next(seat for seat in range(view.players) if view.count("payment", seat))
        rate = _challenge_rate(view, buyer, view.about["item"], view.about["cards"])
        # Everyone gains from a liar's fall, so the risk is shared out.
        return bool(self.rng.random() < 1 - (1 - rate) ** (1 / (view.players - 1)))

    def post_bail(self, view: View) -> bool:
        way = cheapest_bail(view.cards("hand"), view.about["bail"])
        if way is None or way[0] >= _jail_cost(view) * view.facts["rounds to miss"][view.seat] / 2:
            return False
        self.plan = way[1]
        return True

    def pick_night_card(self, view: View) -> Piece:
        hand = view.cards("hand")
        coins = [card for card in hand if is_money(card)]
        items = [card for card in hand if not is_money(card)]
        if coins and (not items or self.rng.random() < self.guarding):
            # More Money feeds the thieves, but may win the first pick of tomorrow's shop.
            keen = view.params.first_shopper == "best-guard" and self.rng.random() < 0.3
            modest = [coin for coin in coins if coin.value <= 3]
            return max(modest, key=face_value) if keen and modest else min(coins, key=face_value)

        def appeal(card: Piece) -> float:
            power = 25 if effect(card) and card.power.kind == "night" else 0
            return float(card.thief_number + power * (0.5 + self.rng.random()))

        return max(items, key=appeal)

    def name_target(self, view: View) -> Any:
        """Guards name a target too: it makes thieves think twice."""
        card = self.night_card = self.pick_night_card(view)
        defences = Defences(view.cards("shop"))
        hoped_for = self.rng.random() * 0.8 * (view.players - 1) + (effect(card) == "escape")
        safe = [
            item
            for item in view.options[1:]
            if not defences.shielding(item)
            and (defences.weight(card, [item]) <= hoped_for or _keeps(card, item))
        ]
        return max(safe, key=face_value, default=words.NOTHING)

    def play_at_night(self, view: View) -> Piece:
        if view.params.theft != "blind":
            return self.pick_night_card(view)
        # Every thief is caught if the alarm goes, so greedy targets are a reason to guard.
        targets = list(view.facts["targets"])
        targets.pop(view.seat)
        greed = sum(item.price for item in targets if isinstance(item, Piece))
        coins = [card for card in view.options if is_money(card)]
        if coins and self.guarding and greed > 1.5 * view.players:
            return max(coins, key=face_value)  # type: ignore[no-any-return]
        planned, self.night_card = self.night_card, None  # With an empty shop there was no plan.
        return planned if planned and planned in view.options else self.pick_night_card(view)

    def steal(self, view: View) -> Any:
        (card,), loot = view.cards("night card"), view.cards("loot")
        taken = [item for seat in range(view.players) for item in view.cards("loot", seat)]
        defences = Defences([*view.cards("shop"), *taken])
        room = view.about["money_left"] + defences.weight(card, loot)
        worths = _worths(view.cards("hand"), view.options[1:])
        safe = [item for item in worths if defences.weight(card, [*loot, item]) <= room]
        if safe:
            return max(safe, key=worths.__getitem__)
        played = [c for seat in range(view.players) for c in view.cards("night card", seat)]
        rivals = sum(not is_money(each) for each in played) - 1
        # With the right card, setting off the alarm hurts the other thieves more.
        worthwhile = [item for item in worths if effect(card) == "escape" or _keeps(card, item)]
        return max(worthwhile, key=worths.__getitem__) if rivals and worthwhile else words.NOTHING


class Honest(Shopper):
    """Never underpays."""

    lying = 0.0


class Bluffer(Shopper):
    """Underpays whenever that looks better than paying."""

    lying = 1.0


class Guard(Shopper):
    """Plays Money at night whenever it has some."""

    guarding = 1.0


class Thief(Shopper):
    """Plays an Item at night whenever it has one."""

    guarding = 0.0


def _worths(hand: tuple[Piece, ...], items: tuple[Piece, ...]) -> dict[Piece, float]:
    """What each Item would add to the score, and a little for a power that is of use before."""
    scoring = any(effect(card) and card.power.kind == "score" for card in hand)
    now, worths = hand_score(hand), {}
    for item in items:
        kind = item.power.kind if item.power else None
        gain = hand_score((*hand, item)) - now if scoring or kind == "score" else item.price
        worths[item] = gain + (1.0 if kind in ("night", "pay") else 0.0)
    return worths


def _challenge_rate(view: View, buyer: int, item: Piece, cards: int) -> float:
    """How likely a table of these bots is to challenge this payment."""
    if item.price > 5 * cards:  # More than so many Money cards could be worth.
        return 0.8
    short = view.facts["payments seen to be short"][buyer]
    record = (short + 0.6) / (view.facts["payments made"][buyer] + 2.5)
    odds = record / (1 - record) * (item.price / cards / 2.5) * item.price / 5
    return float(min(0.9, max(0.03, 1.8 * (odds / (1 + odds) - 0.2))))


def _jail_cost(view: View) -> float:
    """In points: a day's income, and a day's and a night's chances."""
    return float(MONEY_WORTH * view.params.income + 2) if view.count("Item deck") else 1.0


def _keeps(card: Piece, item: Piece) -> bool:
    return effect(card) == "keep-loot" and item.price <= card.power.limit
