import re
import shutil
from collections import Counter

import pytest

import cardgen
from cardgen._games.shopgifting_kinder.bots import Villager
from cardgen._games.shopgifting_kinder.counting import Count
from cardgen._games.shopgifting_kinder.habits import HABITS
from cardgen._games.shopgifting_kinder.rulings import Rulings, rulings_of
from cardgen._games.shopgifting_kinder.turn import Turn
from cardgen.playtest import simulate
from tests.games.positions import Position, load, names
from tests.support import ROOT

BRICKWORKS = "Brickworks (2 Wood / 2 Stone = 1 Brick)"


class Street(Position):
    """Two players with nothing but what a test gives them. It is the first one's turn."""

    def __init__(self, hand=(), market=(), built=(), shop=(), their_shop=(), **params):
        super().__init__("shopgifting-kinder", 2, **{"draw": 0, "hand_limit": 0} | params)
        village = self.village = self.game.village
        self.hand, self.market, self.shop = village.hands[0], village.markets[0], village.shops[0]
        for pile in (village.hands[1], village.markets[1]):
            pile.clear()
        self.put(self.hand, *hand)
        self.put(self.market, *market)
        self.put(village.built[0], *built)
        self.put(self.shop, *shop)
        self.put(village.shops[1], *their_shop)

    def turn(self, *script):
        """The turn ends at the first question after the script. Gives the moves left by then."""
        self.script, left = list(script), []
        scripted = self.answer

        def answer(view):
            if self.script:
                return scripted(view)
            left.extend(str(option) for option in view.options[1:])
            return "end the turn"

        self.answer = answer
        Turn(self.village, 0).play()
        del self.answer
        assert self.script == []
        return left


def trades(moves):
    return [move for move in moves if not move.startswith("stock")]


def test_each_is_dealt_items_and_market_cards_and_lays_out_three():
    position = Position("shopgifting-kinder", 3, hand=7, market_cards=4)
    position.answer = lambda view: view.options[0]
    position.game.open_shops()
    village = position.game.village
    piles = (village.hands, village.shops, village.markets)
    assert [[len(pile) for pile in each] for each in piles] == [[4] * 3, [3] * 3, [4] * 3]
    assert len(village.items) == 85 - 21
    assert village.markets[1].hidden
    assert not village.supply.hidden


def test_a_buyer_pays_the_seller_their_own_price_as_often_as_they_like():
    hand = ["Wood", "Wood", "Stone", "Stone", "Water"]
    street = Street(hand, ["Brickworks"], their_shop=["Brick", "Brick", "Wheat"])
    assert trades(street.turn()) == [  # The Wheat has no price.
        "buy Brick from Player 2 for Wood + Wood",
        "buy Brick from Player 2 for Stone + Stone",
    ]
    street.turn(*((0, move) for move in trades(street.turn())))
    assert names(street.hand) == ["Brick", "Brick", "Water"]
    assert names(street.village.hands[1]) == ["Stone", "Stone", "Wood", "Wood"]
    assert (names(street.village.shops[1]), names(street.market)) == (["Wheat"], ["Brickworks"])


def test_or_is_not_and_and_ones_own_shop_is_neither_seller_nor_purse():
    street = Street(["Wood", "Stone"], ["Brickworks"], shop=["Wood"], their_shop=["Brick"])
    assert trades(street.turn()) == []
    assert trades(Street(["Wood", "Wood"], ["Brickworks"], shop=["Brick"]).turn()) == []
    street = Street(["Wood"], ["Brickworks"], (), ["Wood"], ["Brick"], pay_from="hand-or-shop")
    street.turn((0, "buy Brick from Player 2 for Wood + Wood"), (0, False))
    assert (names(street.hand), street.shop) == (["Brick"], [])


def test_building_discards_the_cost_until_the_pile_is_gone():
    street = Street(["Brick", "Wood", "Wood"] * 2, ["Carpenter"])
    street.put(street.village.supply, "Home")
    assert trades(street.turn((0, "build Home (8) for Brick + Wood + Wood"))) == []
    assert names(street.village.discards) == names(street.hand) == ["Brick", "Wood", "Wood"]
    assert names(street.village.built[0]) == ["Home"]


@pytest.mark.parametrize(
    ("built", "stack", "size"),
    [
        ([], "true", 5),
        (["Shop Sign", "Market Stall"], "true", 9),
        (["Shop Sign", "Shop Sign"], "true", 7),
        (["Shop Sign", "Shop Sign"], "false", 6),
    ],
)
def test_a_shop_holds_five_before_powers(built, stack, size):
    street = Street(["Wood"] * 12, built=built, powers_stack=stack)
    assert street.turn(*[(0, "stock Wood")] * size) == []


@pytest.mark.parametrize(("swap", "before", "after"), [("on-placing", 1, 1), ("on-sale", 0, 1)])
def test_a_market_card_sells_for_any_item_and_is_replaced(swap, before, after):
    street = Street(market=["Brickworks"], market_swap=swap)
    village = street.village
    street.turn((0, f"stock {BRICKWORKS}"))
    assert (len(street.market), street.game.score(0)) == (before, 0)
    street.put(village.hands[1], "Water")
    script = (1, f"buy {BRICKWORKS} from Player 1"), (1, "end the turn")
    street.run(Turn(village, 1).play, *script)
    assert (len(street.market), names(street.hand)) == (after, ["Water"])
    assert names(village.markets[1]) == ["Brickworks"]


def test_without_the_remedy_market_cards_stay_in_hand():
    assert Street(["Wood"], ["Brickworks"], market_swap="none").turn() == ["stock Wood"]


def test_a_sale_can_be_refused_once_between_turns():
    street = Street(["Wood"] * 4, ["Brickworks"], their_shop=["Brick"] * 2)
    street.put(street.village.built[1], "Kennel")
    buy = (0, "buy Brick from Player 2 for Wood + Wood")
    assert trades(street.turn(buy, (1, True))) == []
    assert len(street.hand) == 4
    street.turn(buy)
    street.run(Turn(street.village, 1).play, (1, "end the turn"))
    street.turn(buy, (1, False))
    assert names(street.hand) == ["Brick", "Brick"]


def test_any_item_pays_once_a_turn_for_a_good_that_is_priced():
    street = Street(["Water"] * 2, ["Brickworks"], ["Weigh House"], (), ["Brick", "Brick", "Wood"])
    buy = "buy Brick from Player 2 for Water, using Weigh House"
    assert trades(street.turn((0, buy))) == []
    assert trades(street.turn())[1:] == [buy]  # The first pays with the Brick.


def test_a_discount_works_once_a_turn_and_never_makes_a_thing_free():
    street = Street(["Wood"] * 2, ["Brickworks"], ["Weigh House"], their_shop=["Brick"] * 2)
    street.card("Weigh House").power.effect = "buy-discount"
    buy = "buy Brick from Player 2 for Wood, using Weigh House"
    assert trades(street.turn((0, buy))) == []
    assert trades(street.turn()) == [buy]
    street.put(street.market, "Clay Pit")
    assert trades(street.turn()) == []


def test_water_stands_in_for_one_item_of_a_building():
    street = Street(["Water", "Wood", "Wood"], ["Carpenter"], ["Well"])
    assert trades(street.turn()) == ["build Home (8) for Water + Wood + Wood, using Well"]
    assert trades(Street(["Water", "Water", "Wood"], ["Carpenter"], ["Well"]).turn()) == []


def test_looking_at_market_cards_tells_only_the_looker():
    street = Street(built=["Watchtower"])
    street.put(street.village.markets[1], "Miller", "Granary", "Sawmill", "Thatcher")
    assert street.turn((0, "use Watchtower on Player 2")) == []
    seen = street.table.secrets[0]["Market cards last seen"]["Player 2"]
    assert len(set(seen) & set(street.village.markets[1])) == 3
    assert street.table.secrets[1] == {}


def test_switching_and_redrawing_market_cards():
    street = Street(market=["Miller", "Granary"], built=["Tea Room", "Notice Board"])
    street.put(street.village.markets[1], "Sawmill")
    street.put(street.village.market_deck, "Millpond", "Thatcher")
    street.turn(
        (0, "use Tea Room on Player 2"), (0, "Miller"), (0, "use Notice Board"), (0, "Granary")
    )
    assert street.asked[1][2] == ["Miller", "Granary"]
    assert (names(street.market), names(street.village.markets[1])) == (
        ["Sawmill", "Thatcher"],
        ["Miller"],
    )
    assert [card.id for card in street.village.market_deck] == ["Granary", "Millpond"]


def test_taking_back_and_salvaging():
    street = Street(built=["Handcart", "Windmill"], shop=["Wood", "Stone", "Brick", "Miller"])
    street.put(street.village.discards, "Wheat", "Wheat")
    left = street.turn((0, "use Handcart"), (0, "Wood"), (0, "Brick"), (0, "use Windmill"))
    assert "Miller" not in street.asked[1][2]
    assert (names(street.hand), trades(left)) == (["Brick", "Wheat", "Wood"], [])


@pytest.mark.parametrize(
    ("built", "score"),
    [
        ([], 2),
        (["Kennel", "Shop Sign"], 10 + 2),
        (["Home"], 8 + 2 + 2),
        (["Bakery"], 9 + 2 + 1),
        (["Home", "Bakery"], 17 + 2 + 1 + 2 + 1),
    ],
)
def test_scores(built, score):
    street = Street(["Wood", "Stone", "Wheat"], built=built, shop=["Wheat", "Brick", "Miller"])
    assert street.game.score(0) == score


@pytest.mark.parametrize(
    ("params", "hands"),
    [({}, [2, 2]), ({"short_draw": "nothing"}, [1, 0]), ({"finish_round": "false"}, [2, 0])],
)
def test_the_game_ends_when_the_item_deck_is_empty(params, hands):
    street = Street(draw=2, **params)
    street.put(street.village.discards, *["Stone"] * 5)
    street.put(street.village.items, "Wood")
    street.answer = lambda view: "end the turn"
    assert not street.game.play_round()
    assert [len(hand) for hand in street.village.hands] == hands


@pytest.mark.parametrize(("limit", "discarded"), [(4, ["Stone", "Wood"]), (0, [])])
def test_a_turn_ends_by_discarding_down_to_the_hand_limit(limit, discarded):
    street = Street(["Wood", "Stone"] * 3, hand_limit=limit)
    street.turn((0, "end the turn"), *((0, good) for good in discarded))
    assert (names(street.village.discards), len(street.hand)) == (discarded, 6 - len(discarded))


@pytest.mark.parametrize(("most", "more"), [(1, False), (2, True), (0, True)])
def test_only_so_many_market_cards_are_on_sale_at_once(most, more):
    street = Street(market=["Brickworks", "Miller"], market_cards_on_sale=most)
    assert bool(street.turn((0, f"stock {BRICKWORKS}"))) == more


@pytest.mark.parametrize("swap", ["on-placing", "on-sale"])
def test_an_unsold_market_card_gives_way_to_an_item(swap):
    street = Street(["Wood"] * 3, shop=["Miller", *["Stone"] * 3], market_swap=swap)
    street.turn((0, "stock Wood"))
    assert "Miller" in names(street.shop)
    assert street.turn((0, "stock Wood")) == []
    assert street.game.score(0) == len(street.shop) == 5
    home = street.market if swap == "on-sale" else street.village.market_deck
    assert home[0].id == "Miller"
    full = Street(["Wood"], shop=["Miller", *["Stone"] * 4], unsold_market_card="stays")
    assert full.turn() == []


@pytest.mark.parametrize(("closing", "score"), [("true", 2), ("false", 0)])
def test_shops_are_filled_after_the_last_turn(closing, score):
    street = Street(["Wood", "Stone"], opening_shop=0, closing_stock=closing)
    street.village.items.clear()
    street.answer = lambda view: view.options[0]
    street.game.play()
    assert street.game.score(0) == score


def test_a_rival_counts_what_was_shown_and_nothing_else():
    hand = ["Brick", "Wood", "Wood", "Stone", "Stone", "Water"]
    street = Street(hand, ["Brickworks", "Carpenter", "Miller", "Granary"], their_shop=["Brick"])
    street.turn(
        (0, "build Home (8) for Brick + Wood + Wood"),
        (0, "buy Brick from Player 2 for Stone + Stone"),
    )
    printed = Counter(card.name for card in street.table.deck("items"))
    count = Count(street.table._views[1], printed)
    assert (count.buys, count.needs) == ({"Brick"}, {0: {"Brick", "Wood"}})
    unseen = printed - Counter(Brick=2, Wood=2, Stone=2)
    assert count.chances == {good: unseen[good] / 79 for good in printed}


@pytest.mark.parametrize(("deck", "turns"), [(0, 0), (2, 0), (3, 1), (6, 1), (7, 2)])
def test_a_bot_knows_how_many_turns_it_has_left(deck, turns):
    street = Street(draw=2)
    street.put(street.village.items, *["Wood"] * deck)
    assert Count(street.table._views[0], Counter()).turns_left == turns


@pytest.mark.parametrize(
    ("bot", "built"),
    [(Villager, ["Watchtower"]), (HABITS["never-buy"], []), (HABITS["hoarder"], [])],
)
def test_a_bot_buys_twice_to_build_unless_its_habit_forbids(bot, built):
    hand, market = ["Stone", "Stone", "Wood", "Wheat"], ["Hill Quarry", "Night Watch"]
    street = Street(hand, market, their_shop=["Stone"] * 2, hand_limit=4, market_swap="none")
    street.answer = bot(street.table.rng).choose
    Turn(street.village, 0).play()
    assert names(street.village.built[0]) == built


def test_players_buy_and_market_cards_sell_without_blocking():
    events = simulate(load("shopgifting-kinder"), games=12, players=4).events
    assert events["purchase"] / 4 > 2.5
    assert events["market_card_sold"] > events["market_card_offered"] / 4
    assert events["market_card_blocking"] == 0


def test_a_game_file_may_leave_out_the_optional_rulings(tmp_path):
    folder = shutil.copytree(ROOT / "card_data" / "shopgifting-kinder", tmp_path / "copy")
    optional = "|".join([*Rulings._fields, "market_cards_shown", "discards", "piles", "as-written"])
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(re.sub(f"\n  ({optional}): .*", "", text), encoding="utf-8")
    report = simulate(cardgen.load(folder), games=3, players=4)
    assert report.finished == 3
    assert report.events["discard"] == report.events["market_card_withdrawn"] == 0
    assert rulings_of(object()) == (0, 0, "stays", False)
