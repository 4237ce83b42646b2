from cardgen.playtest import Bot, Rules


class Greedy(Bot):
    def choose(self, view):
        return max(view.options, key=lambda card: card.price)


class Market(Rules):
    events = ("bought",)
    bots = {"heuristic": Greedy}  # noqa: RUF012

    @classmethod
    def check(cls, checks):
        checks.whole("hand", 1)
        checks.deck("items", price=int)

    def __init__(self, table):
        super().__init__(table)
        self.stall = table.pile("stall", table.deck("items"))
        self.bags = table.piles("bag", hidden=True)

    def play(self):
        for _ in range(self.table.params.hand):
            self.table.next_round()
            for seat in self.table.seats:
                card = self.table.ask(seat, "Which?", self.stall)
                self.stall.move(card, self.bags[seat])
                self.table.use(seat, card)
                self.table.event("bought", "{} is bought.", card)

    def score(self, seat):
        return sum(card.price for card in self.bags[seat])
