import pytest

from cardgen._games.shopgifting_mean.night import Night
from cardgen._games.shopgifting_mean.powers import hand_score, payment_value
from tests.games.positions import Position, names

# Items without a power: price, Thief Number.
DUCK, SKATE, MARTINI = "Sitting Duck", "Cheap Skate", "Very Dry Martini"  # 1 54, 2 46, 3 41
LAMP, HEELS, TIARA = "Shady Lamp", "Getaway Heels", "Weekday Tiara"  # 4 31, 5 23, 10 3


class Shop(Position):
    def __init__(self, shop, *hands, preset=None, **params):
        super().__init__("shopgifting-mean", len(hands), preset, **{"income": 0} | params)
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


def test_as_written_each_starts_with_one_coin_and_the_shop_has_two_items_each():
    position = Position("shopgifting-mean", 4, "as-written")
    position.game.day_and_night = lambda: False
    position.run(position.game.play)
    assert [names(hand) for hand in position.game.store.hands] == [["1"]] * 4
    assert len(position.game.store.shop) == 8


def test_the_later_half_of_the_table_starts_with_more():
    position = Position("shopgifting-mean", 5)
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
    assert len(shop.store.bank) == 67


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
    shop = Shop([MARTINI, SKATE], [HEELS], [DUCK], [3, 1], preset="blind")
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
        ("Perfect Disguise", 1, [LAMP], [LAMP], True),
        ("Perfect Disguise", 1, [TIARA], [], True),
    ],
)
def test_night_powers(card, money, script, gains, caught):
    shop = Shop([LAMP, DUCK, TIARA], [card], [money], [])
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
