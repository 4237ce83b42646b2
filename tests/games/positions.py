"""Positions set up by hand, and players who say what a test tells them to."""

from functools import cache

import cardgen
from cardgen.playtest import Bot, Table
from cardgen.playtest._match import prepare
from tests.support import ROOT


@cache
def load(name, preset=None, **params):
    return cardgen.load(ROOT / "card_data" / name, preset=preset, params=params)


class Position:
    def __init__(self, name, players, preset=None, **params):
        match = prepare(load(name, preset, **params), players)
        self.script, self.asked = [], []
        position = self

        class Scripted(Bot):
            def choose(self, view):
                return position.answer(view)

        self.table = Table(match.rules, match.components, 0, [Scripted] * players)
        self.game = match.rules(self.table)
        self.events = self.table._events

    def answer(self, view):
        self.asked.append((view.seat, view.question, [name_of(o) for o in view.options]))
        assert self.script, f"nobody expected {self.asked[-1]}"
        seat, wanted = self.script.pop(0)
        assert seat == view.seat, self.asked[-1]
        assert str(wanted) in self.asked[-1][2], self.asked[-1]
        return view.options[self.asked[-1][2].index(str(wanted))]

    def run(self, action, *script):
        """Each step is a seat and its answer. All must be asked for, in order, and nothing else."""
        self.script, self.asked = list(script), []
        result = action()
        assert self.script == []
        return result

    def card(self, name):
        return next(card for card in self.table._components.distinct() if card.id == str(name))

    def put(self, pile, *names):
        """Makes the pile hold just these. They come out of a shared pile, if one has them."""
        pile.clear()
        shared = [piles[0] for piles in self.table._piles.values() if piles[0].owner is None]
        for card in map(self.card, names):
            if source := next((p for p in shared if p is not pile and card in p), None):
                source.remove(card)
            pile.append(card)


def name_of(thing):
    return getattr(thing, "id", None) or str(thing)


def names(pile):
    return sorted(map(name_of, pile))
