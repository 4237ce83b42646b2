"""What must hold of every game, under every preset and ruling."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import cardgen
from cardgen.playtest import Bot, Table, simulate
from cardgen.playtest._bots import RandomBot, find_bot
from cardgen.playtest._imagine import redeal_hidden
from cardgen.playtest._match import prepare
from cardgen.playtest._pieces import describe, open_to
from tests.games.positions import load
from tests.support import BUNDLED_GAMES, ROOT

MEAN, KINDER = "shopgifting-mean", "shopgifting-kinder"
VARIANTS = [
    *((name, None, {}) for name in BUNDLED_GAMES),
    ("sharewood", "four-suits", {"robin": "unmatched", "aces": "choose", "rounds": 2}),
    (MEAN, "as-written", {}),
    (MEAN, "blind", {"purchases_per_turn": 3, "income": 30, "night_money": "lost-if-robbed"}),
    (MEAN, "face-up", {"challenge_reward": "payment", "spent_cards": "face-down"}),
    (KINDER, "as-written", {}),
    (KINDER, "swap-on-sale", {"pay_from": "hand-or-shop", "market_card_price": 2}),
    (KINDER, "no-swap", {"opening_shop_from": "deck", "powers_stack": "false"}),
]


def census(table):
    return Counter(card for piles in table._piles.values() for pile in piles for card in pile)


def audited(maker, tables):
    class Audited(Bot):
        def __init__(self, rng):
            self.bot = maker(rng)

        def choose(self, view):
            table = view._table
            assert census(table) == tables.setdefault(table, census(table))
            assert len(set(map(describe, view.options))) == len(view.options)
            choice = self.bot.choose(view)
            assert choice in view.options
            return choice

    return Audited


@pytest.mark.parametrize(("name", "preset", "params"), VARIANTS)
def test_cards_are_conserved_moves_are_legal_and_replays_match(name, preset, params):
    game = load(name, preset, **params)
    for seed, players in enumerate((game.players[0], game.players[-1])):
        match = prepare(game, players)
        styles = ["random", *match.rules.bots][:: 1 if seed else -1] * 2
        match, tables = replace(match, lineup=tuple(styles[:players])), {}
        story, again = [], []
        bots = [audited(maker, tables) for maker in match.bots(seed)]
        outcome = match.play(seed, lambda *line, story=story: story.append(line), bots)
        ((table, cards),) = tables.items()
        decks = {card.deck for card in cards}
        assert census(table) == Counter(card for deck in decks for card in table.deck(deck))
        assert match.play(seed, lambda *line, again=again: again.append(line)) == outcome
        assert again == story
        assert match.play(seed) == outcome
        assert (outcome.scores is None) == ((name, preset) == (KINDER, "as-written"))


class Answered(BaseException):
    pass


class Cheat(Bot):
    def choose(self, view):
        piles = view._table._piles.values()
        hidden = [pile for each in piles for pile in each if not open_to(pile, view.seat)]
        return Random(str(hidden)).choice(view.options)


def choice_after_redeal(match, maker, moment, world):
    """Seat 0's first choice from `moment` on, after the cards that it cannot see are changed.

    The rules make the change, so that it is also there when the search bot replays the game.
    """
    found = {}

    class Redealing(match.rules):
        def __init__(self, table):
            def redealing(ask):
                def wrapped(*arguments, **about):
                    if table._questions + 1 == found.get("question"):
                        redeal_hidden(table, 0, Random(world))
                    return ask(*arguments, **about)

                return wrapped

            table.ask, table.ask_together = redealing(table.ask), redealing(table.ask_together)
            super().__init__(table)

    class Subject(RandomBot):
        def choose(self, view):
            if view._table._questions < moment:
                return super().choose(view)
            if "question" not in found:
                found["question"] = view._table._questions
                raise Answered
            bot = maker(Random(1))
            if "do you add" in view.question:  # It would have planned this payment earlier.
                bot.plan = [*view.cards("payment"), view.options[0]]
            raise Answered(describe(view.options), describe(bot.choose(view)), bot.rng.random())

    for _ in ("find the question", "answer it"):
        bots = [Subject, *[RandomBot] * (match.components.players - 1)]
        with pytest.raises(Answered) as answered:
            Redealing(Table(Redealing, match.components, moment, bots)).play()
    return answered.value.args


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_hidden_cards_do_not_change_a_bots_choice(name):
    match = prepare(load(name), 3)
    moments = range(2, 22, 2) if name == "sharewood" else range(5, 125, 12)

    def is_swayed(maker):
        return any(
            choice_after_redeal(match, maker, moment, 1)
            != choice_after_redeal(match, maker, moment, 2)
            for moment in moments
        )

    assert is_swayed(Cheat)
    bots = ("random", "search:12", *match.rules.bots)
    assert [bot for bot in bots if is_swayed(find_bot(match.rules, bot))] == []


@pytest.mark.parametrize(
    ("name", "bot", "players", "games", "params"),
    [
        ("sharewood", "heuristic", 5, 700, {}),
        ("sharewood", "search", 3, 120, {"days": 2}),
        (MEAN, "heuristic", 3, 12, {}),
        (MEAN, "search:16", 3, 9, {"shop_per_player": 14, "jail_rounds": 1, "bail": 1000}),
        (KINDER, "heuristic", 3, 12, {}),
        (KINDER, "search:20", 2, 6, {"draw": 40, "hand": 3}),
    ],
)
@pytest.mark.slow
def test_bots_beat_random_opponents(name, bot, players, games, params):
    """The search bot gets short games, to keep the test quick."""
    game = load(name, **params)
    report = simulate(game, games=games, players=players, bots=[bot, "random"], rotate=True)
    assert report.bots[0].interval[0] > 1 / players


@pytest.mark.parametrize("name", [MEAN, KINDER])
def test_every_printed_power_comes_into_play_and_games_end(name):
    game = load(name)
    report = simulate(game, games=100, players=4)
    printed = {card["power"]["effect"] for card in game.cards if "power" in card}
    assert len(printed) > 10
    assert [effect for effect in printed if not report.events[f"power:{effect}"]] == []
    assert report.finished == 100


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_every_param_changes_the_game_or_refuses_other_values(name):
    def play(**params):
        game = cardgen.load(ROOT / "card_data" / name, params=params)
        match = prepare(game, 4, ["random"])
        return [match.play(seed)[2:6] for seed in range(20 if name == "sharewood" else 2)]

    others = {
        "robin": "unmatched",
        "aces": "choose",
        "theft": "blind",
        "night_money": "lost-if-robbed",
        "night_items": "return-to-hand",
        "spent_cards": "return-money",
        "challenge_reward": "payment",
        "guards_tie": "clockwise",
        "first_shopper": "stays",
        "opening_shop_from": "deck",
        "short_draw": "nothing",
        "pay_from": "hand-or-shop",
        "market_swap": "none",
        "item_payment_value": 5,
    }
    usual, idle = play(), []
    for param, value in load(name).params.items():
        if str(value) in ("true", "false"):
            other = not value
        else:
            other = others.get(param, value + 1 if isinstance(value, int) else "otherwise")
        try:
            if play(**{param: other}) == usual:
                idle.append(param)
        except cardgen.GameError as error:
            assert param not in others
            assert f"cannot play with {param}" in str(error)
    assert idle == []


@pytest.mark.parametrize("name", BUNDLED_GAMES)
def test_copied_rules_play_alike_and_can_be_edited(shop, name):
    folder = shop.folder / "copy"
    shop.run("new", "copy", "--from", name)
    assert simulate(cardgen.load(folder), games=2) == simulate(load(name), games=2)
    with (folder / "rules" / "rules.py").open("a", encoding="utf-8") as rules:
        rules.write("\n    def score(self, seat): return 77\n")
    assert simulate(cardgen.load(folder), games=1).scores.mean == 77
    shop.run("new", "again", "--from", "copy")  # Rules of its own are not replaced.
    assert simulate(cardgen.load(shop.folder / "again"), games=1).scores.mean == 77


@pytest.mark.parametrize(
    ("name", "file", "old", "card"),
    [
        (MEAN, "items.yaml", "alibi", "Old School Tie"),
        (KINDER, "improvements.yaml", "salvage", "Windmill"),
    ],
)
def test_a_power_that_the_rules_lack_names_its_card(shop, name, file, old, card):
    folder = shutil.copytree(ROOT / "card_data" / name, shop.folder / "copy")
    for path in (folder / file, folder / "game.yaml"):
        path.write_text(path.read_text(encoding="utf-8").replace(old, "fly"), encoding="utf-8")
    with pytest.raises(cardgen.GameError) as refusal:
        simulate(cardgen.load(folder))
    assert [(f.code, f.card) for f in refusal.value.findings] == [("unknown-power", card)]
