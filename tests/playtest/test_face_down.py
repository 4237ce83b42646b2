import pytest
from click.testing import CliRunner

from cardgen._cli import cli

RULES = """
from cardgen.playtest import Bot
from cardgen.playtest import Rules

class Peeker(Bot):
    def choose(self, view):
        assert view.count("stock") == 8
        return view.cards("stock")[-1].rank

class Calling(Rules):
    bots = {{"peeker": Peeker}}

    def __init__(self, table):
        super().__init__(table)
        self.stocks, self.points = table.piles("stock", {kind}=True), [0, 0]
        for stock in self.stocks:
            stock += table.rng.sample(table.deck("things"), 8)

    def play(self):
        self.table.next_round()
        for seat in self.table.seats:
            call = self.table.ask(seat, "Which rank is on top?", range(1, 9))
            self.points[seat] += call == self.stocks[seat][-1].rank

    def score(self, seat):
        return self.points[seat]
"""


def calling(shop, kind):
    cards = "\n".join(f"- {{name: Rank{rank}, rank: {rank}}}" for rank in range(1, 9))
    shop.game(cards, top="players: 2\nplaytest: rules.py")
    shop.write("rules.py", RULES.format(kind=kind))


@pytest.mark.parametrize(("kind", "least", "most"), [("hidden", 0.9, 1), ("face_down", 0.03, 0.25)])
def test_the_search_bot_cannot_foresee_its_face_down_pile(shop, kind, least, most):
    calling(shop, kind)
    report = shop.json("simulate", "--games", 80, "--bots", "search,random", "--jobs", 1)
    assert least <= report["seats"][0]["mean_score"] <= most


def test_a_bot_may_count_its_face_down_pile_but_not_look(shop):
    calling(shop, "face_down")
    result = shop.run("simulate", "--games", 1, "--bots", "peeker", "--jobs", 1, status=1)
    assert "may count the pile 'stock'" in " ".join(result.output.split())


@pytest.mark.parametrize(("kind", "is_shown"), [("hidden", True), ("face_down", False)])
def test_a_person_is_shown_only_the_size_of_their_face_down_pile(shop, kind, is_shown):
    calling(shop, kind)
    told = CliRunner().invoke(cli, ["play", "--seat", "1"], input="table\ncards\nquit\n").stdout
    assert ("Your stock: 8 hidden" not in told) == ("Rank3" in told) == is_shown
