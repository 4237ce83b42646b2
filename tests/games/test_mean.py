import re
import shutil
from random import Random

import pytest

import cardgen
from cardgen._games.shopgifting_mean import words
from cardgen._games.shopgifting_mean.habits import BOTS
from cardgen._games.shopgifting_mean.night import Night
from cardgen._games.shopgifting_mean.powers import hand_score, payment_value
from cardgen._games.shopgifting_mean.rulings import Rulings
from cardgen.playtest import simulate
from cardgen.playtest._match import prepare
from tests.games.positions import Position, load, names
from tests.support import ROOT

MEAN = "shopgifting-mean"

# Items without a power: price, Thief Number.
DUCK, SKATE, MARTINI = "Sitting Duck", "Cheap Skate", "Very Dry Martini"  # 1 72, 2 63, 3 54
LAMP, HEELS, TIARA = "Shady Lamp", "Getaway Heels", "Weekday Tiara"  # 4 36, 5 28, 10 3


class Shop(Position):
    """Money lies face up, so that a test can say who takes what."""

    def __init__(self, shop, *hands, preset="face-up", **params):
        super().__init__(MEAN, len(hands), preset, **{"income": 0} | params)
        self.store = self.game.store
        self.store.shop.deal(99, self.store.items)
        self.put(self.store.shop, *shop)
        for pile, hand in zip(self.store.hands, hands, strict=True):
            self.put(pile, *hand)

    @property
    def hands(self):
        return [names(hand) for hand in self.store.hands]

    def turn(self, *script):
        self.run(lambda: self.game.day.turn(0), *script)

    def night(self, *script):
        self.run(Night(self.store).play, *script)


class DarkShop(Shop):
    """The usual rulings. `deck` is all the Money that is left, with its top card last."""

    def __init__(self, shop, *hands, deck=(1,), **params):
        super().__init__(shop, *hands, preset=None, **params)
        self.put(self.store.bank, *deck)

    def show(self, seat, *cards):
        """All see the player take these."""
        for card in map(self.card, cards):
            self.store.discards.append(card)
            self.store.give(seat, card, self.store.discards)

    def draw(self, seat, *values):
        """Needs an income of one card."""
        for value in values:
            self.store.bank.append(self.card(value))
            self.store.pay_income(seat)


def test_as_written_each_starts_with_one_coin_and_the_shop_has_two_items_each():
    position = Position(MEAN, 4, "as-written")
    position.game.day_and_night = lambda: False
    position.run(position.game.play)
    assert [names(hand) for hand in position.game.store.hands] == [["1"]] * 4
    assert len(position.game.store.shop) == 8


def test_the_later_half_of_the_table_starts_with_more():
    position = Position(MEAN, 5, "face-up")
    position.game.day_and_night = lambda: False
    position.run(position.game.play, (3, 2), (4, 2))
    assert [names(hand) for hand in position.game.store.hands] == [["1"]] * 3 + [["2"]] * 2


def test_a_day_goes_clockwise_with_income_in_any_cards():
    shop = Shop([TIARA], [], [], [], income=2)
    steps = [(1, 2), (1, "nothing"), (2, 1), (2, "nothing"), (0, 2), (0, "nothing")]
    shop.run(lambda: shop.game.day.play(1), *steps)
    assert shop.hands == [["2"], ["2"], ["1", "1"]]


def test_an_unchallenged_liar_gets_the_item_and_the_shop_is_not_refilled():
    shop = Shop([TIARA, DUCK], [1, SKATE], [], [])
    shop.turn((0, TIARA), (0, 1), (0, SKATE), (1, False), (2, False))
    assert (shop.hands[0], names(shop.store.shop)) == ([TIARA], [DUCK])
    assert names(shop.store.discards) == [SKATE]
    assert len(shop.store.bank) == 46


def test_a_challenged_liar_is_caught_and_loses_the_payment():
    shop = Shop([LAMP], [3, 1], [], [])
    shop.turn((0, LAMP), (0, 3), (0, "done"), (1, False), (2, True))
    assert (shop.hands[0], names(shop.store.shop)) == (["1"], [LAMP])
    assert shop.store.jailed == [True, False, False]


@pytest.mark.parametrize("coin", [4, 5])
def test_challenging_an_honest_buyer_gets_you_caught_and_no_change_is_given(coin):
    shop = Shop([LAMP], [coin], [], [])
    shop.turn((0, LAMP), (1, True))
    assert shop.hands[0] == [LAMP]
    assert shop.store.jailed == [False, True, False]


def test_an_alibi_spares_the_liar_but_the_purchase_fails():
    shop = Shop([LAMP], ["Old School Tie"], [], [])
    shop.turn((0, LAMP), (1, True))
    assert (shop.hands[0], names(shop.store.shop), any(shop.store.jailed)) == ([], [LAMP], False)


def test_a_caught_player_misses_a_night_and_a_day():
    shop = Shop([LAMP, DUCK], [1, 2], [4], [])
    shop.store.catch(0)
    shop.night()
    assert shop.events["guard"] == 1
    shop.run(lambda: shop.game.day.play(0), (1, LAMP), (2, False))
    shop.night((0, 2), (1, "nothing"))
    assert shop.events["round_missed"] == 2


def test_bail_is_ten_in_money_or_items_at_once_or_before_a_missed_round():
    shop = Shop([], [5, 1, LAMP, DUCK], [5, 4], [])
    shop.run(lambda: shop.store.catch(1))  # Nine is not enough to be asked.
    shop.run(lambda: shop.store.catch(0), (0, False))
    shop.run(shop.store.begin_round, (0, True), (0, LAMP), (0, 5), (0, 1))
    assert (shop.hands[0], shop.store.jailed) == ([DUCK], [False, True, False])


def test_thieves_steal_from_the_highest_number_down_and_equal_loot_is_safe():
    shop = Shop([MARTINI, SKATE, TIARA], [HEELS], [DUCK], [5])
    shop.night((1, MARTINI), (0, SKATE))
    assert MARTINI not in shop.asked[1][2]
    assert shop.hands == [[SKATE, HEELS], [DUCK, MARTINI], []]
    assert not any(shop.store.jailed)


def test_loot_above_the_money_catches_every_thief_and_doubles_each_guard():
    shop = Shop([LAMP], [HEELS], [DUCK], [2], [1])
    shop.night((1, LAMP))
    assert shop.hands == [[HEELS], [DUCK], ["2", "2"], ["1", "1"]]
    assert (names(shop.store.shop), shop.store.jailed) == ([LAMP], [True, True, False, False])


def test_money_returns_undoubled_if_nothing_is_taken():
    shop = Shop([LAMP], [DUCK], [2], [])
    shop.night((0, "nothing"))
    assert shop.hands == [[DUCK], ["2"], []]


def test_a_value_that_has_run_out_is_doubled_in_smaller_cards():
    shop = Shop([TIARA], [DUCK], [4], [])
    shop.put(shop.store.bank, 3, 2, 2)
    shop.night((0, TIARA))
    assert shop.hands[1] == ["2", "2", "4"]


def test_blind_thieves_name_their_targets_first():
    shop = Shop([MARTINI, SKATE], [HEELS], [DUCK], [3, 1], theft="blind")
    shop.night((0, MARTINI), (1, MARTINI), (2, "nothing"), (2, 3))
    assert shop.hands == [[HEELS], [DUCK, MARTINI], ["1"]]


@pytest.mark.parametrize(
    ("card", "money", "script", "gains", "caught"),
    [
        ("Kid Gloves", 2, [LAMP], [LAMP], False),
        ("Kid Gloves", 1, [LAMP], [], True),
        ("Bottomless Bag", 5, [LAMP, DUCK], [LAMP, DUCK], False),
        ("Bottomless Bag", 4, [LAMP, DUCK], [], True),
        ("Tiptoe Slippers", 1, [LAMP], [], False),
        ("Sticky Fingers", 4, [LAMP, 2], [LAMP, "2"], False),
        ("Sticky Fingers", 3, [LAMP], [], True),
        ("Perfect Disguise", 1, [MARTINI], [MARTINI], True),
        ("Perfect Disguise", 1, [LAMP], [], True),
    ],
)
def test_night_powers(card, money, script, gains, caught):
    shop = Shop([LAMP, DUCK, TIARA, MARTINI], [card], [money], [])
    shop.night(*((0, answer) for answer in script))
    assert (shop.hands[0], shop.store.jailed[0]) == (sorted([card, *gains]), caught)


def test_a_second_item_must_be_cheap_and_light_loot_does_not_help_others():
    shop = Shop([LAMP, DUCK, TIARA], ["Bottomless Bag"], [], [])
    shop.night((0, DUCK))
    shop = Shop([DUCK, SKATE], ["Cat Burglar"], [LAMP], [1])
    shop.night((1, SKATE), (0, DUCK))
    assert shop.store.jailed == [True, True, False]


def test_cheap_bail():
    shop = Shop([LAMP], ["Key to the City", 3], [], [])
    shop.night((0, "Key to the City"), (0, LAMP), (0, True), (0, 3))
    assert (shop.hands[0], shop.store.jailed[0]) == (["Key to the City"], False)


def test_only_the_first_thief_may_steal_even_if_the_guard_is_what_they_take():
    shop = Shop(["Watchman’s Whistle", SKATE], [LAMP], [DUCK], [5])
    shop.night((1, "Watchman’s Whistle"))
    assert names(shop.store.shop) == [SKATE]


@pytest.mark.parametrize(
    ("guard", "within_reach"),
    [
        ("Tattletale Bell", ["Tattletale Bell", "Paste Earrings", HEELS]),
        ("Burglar’s Despair", ["Jilted Cake", HEELS]),
    ],
)
def test_guarded_items_cannot_be_stolen(guard, within_reach):
    shop = Shop([guard, "Paste Earrings", "Jilted Cake", HEELS], [DUCK], [], [])
    shop.night((0, "nothing"))
    assert shop.asked[0][2] == ["nothing", *within_reach]


def test_heavy_loot_and_barred_thieves():
    shop = Shop(["Alarming Clock", "Informer’s Phone", SKATE], ["Château Alibi"], [DUCK], [2])
    shop.night((1, SKATE))
    assert shop.store.jailed == [True, True, False]


@pytest.mark.parametrize(
    ("payment", "item", "value"),
    [
        ([2, 3, TIARA], LAMP, 5),
        (["Paste Earrings", 1], LAMP, 7),
        (["Main Squeeze"], "Grand Larceny", 11),
        (["Main Squeeze"], LAMP, 0),
        (["Nearly Ming Vase", 1, DUCK], LAMP, 7),
        (["Tax Fiddle", 2, 3, "Hush Chocolate"], LAMP, 14),
    ],
)
def test_pay_powers(payment, item, value):
    card = Shop([], [], [], []).card
    assert payment_value([*map(card, payment)], card(item), 0) == value


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ([TIARA, LAMP, 5], 14),
        (["Tip-Top Hat", HEELS, LAMP], 15 + 2),
        (["Bust of Somebody", LAMP, DUCK], 11 + 2),
        (["Dizzy Spinner", MARTINI, LAMP], 8 + 2),
        (["Greedy Pig", 1, 5], 3 + 2),
        (["Greedy Pig", *[1] * 8], 3 + 6),
        (["Big Cheese"], 4),
        (["Big Cheese", "Château Alibi"], 9 + 2 + 2),
    ],
)
def test_scores(hand, score):
    assert hand_score([*map(Shop([], [], [], []).card, hand)]) == score


def test_a_slow_day_discards_the_cheapest_and_the_game_ends_when_the_shop_cannot_be_filled():
    shop = Shop([DUCK, "Regifted Socks", SKATE, LAMP, HEELS, TIARA], [], [], [])
    shop.put(shop.store.items, MARTINI)
    assert shop.run(shop.game.day_and_night)
    assert names(shop.store.discards) == ["Regifted Socks"]
    assert MARTINI in names(shop.store.shop)
    assert not shop.run(shop.game.day_and_night)


@pytest.mark.parametrize(
    ("ruling", "guards", "first"),
    [
        ("best-guard", {0: 1, 1: 2, 3: 3}, 3),
        ("best-guard", {0: 2, 2: 2, 3: 2}, 2),
        ("best-guard", {}, 1),
        ("passes-left", {3: 5}, 1),
        ("stays", {3: 5}, 0),
    ],
)
def test_who_shops_first(ruling, guards, first):
    shop = Shop([], [], [], [], [], first_shopper=ruling)
    assert shop.game.next_first_shopper({s: shop.card(v) for s, v in guards.items()}) == first


@pytest.mark.parametrize(("guards", "first"), [({0: 2, 1: 2, 2: 2}, 2), ({0: 3, 3: 2}, 0), ({}, 3)])
def test_of_tied_guards_the_one_who_shopped_last_starts(guards, first):
    shop = DarkShop([], [], [], [], [])
    assert shop.game.next_first_shopper({s: shop.card(v) for s, v in guards.items()}) == first


@pytest.mark.parametrize(("players", "stock"), [(3, 30), (4, 40), (5, 50), (6, 60)])
def test_the_item_deck_has_ten_for_each_player(players, stock):
    store = Position(MEAN, players).game.store
    assert (len(store.shop), len(store.items)) == (2 * players, stock)


def test_income_is_drawn_unseen_and_an_unchallenged_payment_is_never_shown():
    shop, heard = DarkShop([LAMP], [], [], [], deck=(5, 3), income=1), []
    shop.table._listener = lambda line, to: heard.append(line) if to is None else None
    shop.turn((0, LAMP), (1, False), (2, False))
    assert (shop.hands[0], names(shop.store.discards)) == ([LAMP], ["3"])
    assert heard and not [line for line in heard if "$3" in line]
    assert shop.store.bank.hidden and shop.store.discards.hidden
    assert shop.table.facts[words.PAYMENTS_SEEN] == [0, 0, 0]


def test_an_empty_money_deck_is_made_again_from_the_money_in_the_discards():
    shop = DarkShop([LAMP], [], [], [], deck=(), income=1)
    shop.put(shop.store.discards, SKATE, 4, DUCK)
    shop.turn((0, "nothing"))
    assert (shop.hands[0], names(shop.store.discards)) == (["4"], [SKATE, DUCK])


@pytest.mark.parametrize(
    ("reward", "gains", "left"),
    [("item", [LAMP], []), ("payment", ["3"], [LAMP]), ("none", [], [LAMP])],
)
def test_a_right_challenge_is_rewarded(reward, gains, left):
    shop = DarkShop([LAMP], [3, SKATE], [], [], challenge_reward=reward)
    shop.turn((0, LAMP), (0, 3), (0, SKATE), (1, False), (2, True))
    assert (shop.hands, names(shop.store.shop)) == ([[], [], gains], left)
    assert shop.store.jailed == [True, False, False]


@pytest.mark.parametrize(
    ("watchman", "hands", "caught"),
    [(2, [[LAMP], ["2"], []], False), (1, [[], ["2", "2"], []], True)],
)
def test_the_watchmans_card_counts_as_money_and_is_spent(watchman, hands, caught):
    shop = DarkShop([LAMP], [DUCK], [2], [], deck=(2, watchman))
    shop.night((0, LAMP))
    assert (shop.hands, shop.store.jailed[0]) == (hands, caught)
    assert names(shop.store.discards) == [str(watchman)]
    assert shop.events.get("alarm_without_powers", 0) == caught


def test_an_item_that_took_loot_retires_and_still_scores():
    shop = DarkShop([SKATE, TIARA], [LAMP], [DUCK], [2])
    shop.night((1, SKATE), (0, "nothing"))
    assert shop.hands == [[LAMP], [SKATE], ["2"]]
    assert [names(pile) for pile in shop.store.retired] == [[], [DUCK], []]
    assert shop.game.score(1) == 3


def test_a_thief_is_not_told_what_the_watchman_has():
    shop, told = DarkShop([LAMP], [DUCK], [2], [], deck=(5,)), []
    answer = shop.answer
    shop.answer = lambda view: told.append(view.about["money_left"]) or answer(view)
    shop.night((0, "nothing"))
    assert told == [2] and shop.store.watchman.hidden


def test_a_guard_is_doubled_from_the_discards_if_the_deck_lacks_the_value():
    shop = DarkShop([TIARA], [DUCK], [4], [], deck=(2, 2, 1))
    shop.put(shop.store.discards, 4)
    shop.night((0, TIARA))
    assert shop.hands[1] == ["4", "4"]


def test_the_whistle_stops_the_second_thief_even_if_the_first_takes_nothing():
    shop = Shop(["Watchman’s Whistle", SKATE], [LAMP], [DUCK], [5])
    shop.night((1, "nothing"))
    assert len(shop.store.shop) == 2


def test_a_starter_in_jail_is_skipped():
    shop = Shop([LAMP], [1], [1], [1])
    shop.store.catch(1)
    shop.run(lambda: shop.game.day.play(1), (2, "nothing"), (0, "nothing"))
    assert shop.table.facts[words.START_MARKER] == [False, True, False]


@pytest.mark.parametrize(
    ("shown", "drawn", "item", "provable"),
    [
        ([1, 2], [], LAMP, True),
        ([1, 4], [], LAMP, False),
        ([1], [2], LAMP, False),
        ([1], [2], TIARA, True),
        ([1, "Hush Chocolate"], [], LAMP, False),
    ],
)
def test_a_lie_is_provable_if_no_card_that_the_buyer_may_hold_could_pay(
    shown, drawn, item, provable
):
    shop = DarkShop([item], [], [], [], income=1)
    shop.show(0, *shown)
    shop.draw(0, *drawn)
    shop.store.hands[0].move(shop.card(1), shop.store.payments[0])
    shop.game.day.settle(0, shop.card(item), None)
    assert (shop.events["lie"], shop.events.get("lie_provable", 0)) == (1, provable)


@pytest.mark.parametrize(
    ("preset", "params"), [(None, {}), ("face-up", {}), (None, {"spent_cards": "return-money"})]
)
def test_what_the_table_remembers_is_true(preset, params):
    match = prepare(load(MEAN, preset, **params), 4)
    remembered = []

    class Rules(match.rules):
        def day_and_night(self):
            goes_on, store = super().day_and_night(), self.store
            for hand, seen, ceilings in zip(
                store.hands, store.ledger.money, store.ceilings, strict=True
            ):
                values = sorted(card.value for card in hand if card.deck == "money")
                assert all(seen.count(coin) <= hand.count(coin) for coin in seen)
                assert all(v <= c.value for v, c in zip(values, ceilings.coins, strict=True))
                assert preset is None or len(seen) == len(values)
                remembered.extend(seen)
            return goes_on

    match.rules = Rules
    for seed in range(3):
        match.play(seed)
    assert remembered


def challenges(shop, item, *payment):
    """How many of 200 heuristic bots in seat 1 would challenge this payment from seat 0."""
    shop.table.facts[words.START_MARKER] = [True, False, False]
    for card in payment:
        shop.store.hands[0].move(shop.card(card), shop.store.payments[0])
    view = shop.table._views[1]
    view.question, view.about = words.CHALLENGE, {"item": shop.card(item), "cards": len(payment)}
    return sum(BOTS["heuristic"](Random(seed)).choose(view) for seed in range(200))


def test_the_bot_counts_cards():
    counted, unknown = (DarkShop([LAMP], [], [], [], income=1) for _ in range(2))
    counted.show(0, 3, 2)
    unknown.draw(0, 3, 2)
    assert challenges(counted, LAMP, 3) == 200
    assert 0 < challenges(unknown, LAMP, 3) < 60


def test_the_bot_goes_by_a_buyers_record():
    def after(lies):
        shop = DarkShop([LAMP], [3, 2], [], [], income=1)
        shop.store.ledger.count(words.PAYMENTS_SEEN, 0, 4)
        shop.store.ledger.count(words.PAYMENTS_SHORT, 0, lies)
        return challenges(shop, LAMP, 3)

    assert after(lies=4) > 3 * after(lies=0)


def test_the_bot_lies_to_those_who_never_challenge_and_not_to_those_who_always_do():
    def buys(challenged):
        shop = DarkShop([HEELS], [1], [], [], income=1)
        shop.table.facts[words.START_MARKER] = [True, False, False]
        for seat in (1, 2):
            shop.store.ledger.count(words.CHANCES, seat, 20)
            shop.store.ledger.count(words.CHALLENGES, seat, challenged)
        view = shop.table._views[0]
        view.question, view.options = words.BUY, (words.NOTHING, shop.card(HEELS))
        return sum(BOTS["heuristic"](Random(n)).choose(view) != words.NOTHING for n in range(50))

    assert (buys(challenged=0) > 45, buys(challenged=20)) == (True, 0)


@pytest.mark.parametrize(
    ("bot", "never"),
    [
        ("honest", "lie"),
        ("bluffer", "honest_purchase"),
        ("trusting", "challenge"),
        ("sneak", "challenge"),
        ("miser", "honest_purchase"),
        ("careful", "alarm"),
    ],
)
def test_a_habit_is_never_broken(bot, never):
    assert simulate(load(MEAN), games=3, players=4, bots=[bot]).events[never] == 0
    assert simulate(load(MEAN), games=3, players=4).events[never] > 0


@pytest.mark.parametrize("players", [3, 6])
def test_nights_are_busy_and_few_lies_can_be_proved(players):
    report = simulate(load(MEAN), games=25, players=players)
    assert 10 <= report.length.mean <= 16
    assert report.events["night_with_loot"] > 0.7 * report.length.mean
    assert report.events["lie_provable"] < 0.25 * report.events["lie"]
    assert report.events["alarm_without_powers"] > 0


def test_a_game_yaml_without_the_optional_params_plays_as_the_face_up_preset(tmp_path):
    folder = shutil.copytree(ROOT / "card_data" / MEAN, tmp_path / "copy")
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    text = re.sub(rf"(?m)^ +({'|'.join(Rulings._fields)}): .*\n", "", text.split("\nrules:")[0])
    (folder / "game.yaml").write_text(text, encoding="utf-8")
    (folder / "reference.yaml").write_text("- {name: None, copies: 0}", encoding="utf-8")
    copy = cardgen.load(folder, preset="face-up")
    assert not set(Rulings._fields) & set(copy.params)
    assert simulate(copy, games=3) == simulate(load(MEAN, "face-up"), games=3)


def test_a_watchman_needs_a_face_down_deck():
    with pytest.raises(cardgen.GameError, match="watchman cannot play an unseen card"):
        simulate(load(MEAN, money_deck="face-up"))
