"""What a bot expects of a night: from each card that it could play, and each Item it could take."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.playtest import Piece

from . import words
from .odds import at_least
from .outlook import Outlook
from .powers import Defences, effect, face_value, is_money

USUAL_ALARMS = 0.25  # The share of nights with a thief that end in an alarm.
USUAL_RISKS = 0.25  # How often a stranger who steals after another risks the alarm.
START_WORTH = 1.0  # The first pick of tomorrow's shop.


class Rival(NamedTuple):
    thieving: float
    """The chance that they thieve tonight."""
    guard: float
    """The Money that they tend to play otherwise."""
    thief_number: int


class Prospects:
    """Before the reveal."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, view = outlook, outlook.view
        shop = view.cards("shop")
        self.defences = Defences(shop)
        self.within_reach = [item for item in shop if not self.defences.shielding(item)]
        self.prices = {item.price for item in self.within_reach}
        awake = [s for s in outlook.rivals if not view.facts[words.IN_JAIL][s]]
        self.rivals = [self._rival(s, held) for s in awake if (held := view.count("hand", s))]
        self.thieves = sum([rival.thieving for rival in self.rivals])
        self.money = sum([(1 - rival.thieving) * rival.guard for rival in self.rivals])

    def _rival(self, seat: int, held: int) -> Rival:
        outlook, facts = self.outlook, self.outlook.facts
        items = len(facts[words.ITEMS_SEEN][seat])
        guarded, thieved = facts[words.NIGHTS_GUARDING][seat], facts[words.NIGHTS_THIEVING][seat]
        thieving = (thieved + 1.2) / (thieved + guarded + 2) if items else 0.0
        guard = (facts[words.GUARD_MONEY][seat] + outlook.average_coin) / (guarded + 1)
        return Rival(thieving if held > items else 1.0, guard, outlook.thief_number(seat))

    def as_thief(self, card: Piece) -> float:
        outlook, defences, power = self.outlook, self.defences, effect(card)
        first = 1.0
        for thieving, _, number in self.rivals:
            first *= 1 - thieving if number > card.thief_number else 1
        room = self.money + 0.6 * outlook.watchman_average - defences.extra_weight
        light = card.power.amount if power == "light-loot" else 0
        gain = 0.0 if defences.stopping(card, 0) else first * self._loot(room + light)
        alarm = USUAL_ALARMS * min(1.5, 0.5 + 0.5 * self.thieves)
        may_follow = not defences.stopping(card, 1)
        if may_follow:
            gain += (1 - first) * self._loot(0.2 * room + light)
        else:
            alarm /= 2
        if power == "pocket-money":
            gain += first * outlook.money_worth * card.power.amount
        if outlook.retiring:
            gain -= first * outlook.one_use(card.thief_number)
        if power == "escape":  # It may set off the alarm on the others.
            return (1 - alarm) * gain + 2 * outlook.spite * self.thieves
        caught = -outlook.jail_cost * (0.6 if power == "cheap-bail" else 1)
        if power == "keep-loot" and may_follow:
            caught += self._loot(card.power.limit)
        return (1 - alarm) * gain + alarm * caught

    def _loot(self, room: float) -> float:
        """The best price that about so much room allows. One just over it counts for less."""
        return float(max([0, *[p if p <= room else 2 * room + 1 - p for p in self.prices]]))

    def as_guard(self, coin: Piece) -> float:
        outlook, params, quiet, highest = self.outlook, self.outlook.view.params, 1.0, 1.0
        for thieving, guard, _ in self.rivals:
            quiet *= 1 - thieving
            highest *= 1 - (1 - thieving) * min(1, max(0, 0.5 + (guard - coin.value) / 3))
        alarm = USUAL_ALARMS * (1 - quiet)
        robbed = 0.85 * (1 - quiet - alarm)
        gain = alarm * outlook.money_worth - robbed * 0.8 * outlook.spite  # It feeds the thieves.
        if params.night_money == "lost-if-robbed":
            gain -= robbed * outlook.money_worth
        starts = highest * outlook.future if params.first_shopper == "best-guard" else 0
        crowd = 0.35 * (len(outlook.rivals) - 4)  # Thieving pays best at a small table.
        return float(gain * coin.value + START_WORTH * starts + crowd)


class Haul(NamedTuple):
    loot: Piece | str
    safety: float
    """The chance that the Money covers the loot, if later thieves take nothing."""
    gain: float


def hauls(outlook: Outlook, items: Sequence[Piece]) -> list[Haul]:
    """After the reveal: taking nothing, and taking each of these."""
    view = outlook.view
    (card,), own, left = view.cards("night card"), view.cards("loot"), view.about["money_left"]
    taken = [item for seat in outlook.rivals for item in view.cards("loot", seat)]
    defences = Defences([*view.cards("shop"), *taken, *own])
    caught, calm = _if_the_alarm_goes(outlook, card, defences)
    escaped = sum(map(face_value, own)) - outlook.spite * sum(map(face_value, taken))
    safety = at_least(outlook.watchman, -left)
    away = safety * (1 + calm) / 2
    found = [Haul(words.NOTHING, safety, away * escaped + (1 - away) * caught)]
    room = left + defences.weight(card, own)
    for item, worth in outlook.worths(items).items():
        safety = at_least(outlook.watchman, defences.weight(card, [*own, item]) - room)
        away, kept = safety * calm, worth if keeps(card, item) else 0
        found.append(Haul(item, safety, away * (escaped + worth) + (1 - away) * (caught + kept)))
    return found


def _if_the_alarm_goes(outlook: Outlook, card: Piece, defences: Defences) -> tuple[float, float]:
    """What an alarm would gain this thief, and the chance that no later one sets it off."""
    facts, calm = outlook.facts, 1.0
    gain = 0.0 if effect(card) == "escape" else -outlook.jail_cost
    for seat in outlook.rivals:
        for other in outlook.view.cards("night card", seat):
            if is_money(other):
                gain -= outlook.spite * outlook.money_worth * other.value
                continue
            gain += outlook.spite * outlook.jail_cost * (effect(other) != "escape")
            if other.thief_number < card.thief_number and not defences.stopping(other, 1):
                risks = facts[words.RISKS][seat] + 3 * USUAL_RISKS
                calm *= 1 - 0.6 * risks / (facts[words.LATE_STEALS][seat] + 3)
    return gain, calm


def keeps(card: Piece, item: Piece) -> bool:
    return effect(card) == "keep-loot" and item.price <= card.power.limit
