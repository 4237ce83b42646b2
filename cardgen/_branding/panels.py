"""Panels: layouts drawn at any size, with plain values for their `card`."""

from dataclasses import replace
from typing import NamedTuple

from cardgen._branding.card_pictures import CardPictures
from cardgen._branding.panel_faces import with_faces
from cardgen._branding.words import Words
from cardgen._core.findings import Problem
from cardgen._core.geometry import Rect
from cardgen._core.units import Size
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import Inputs
from cardgen._faces.watching import GameReads, file_reads, watched
from cardgen._layout.card_engine import CardEngine
from cardgen._layout.context import LayoutContext
from cardgen._layout.elements import ELEMENTS
from cardgen._layout.frame import Item
from cardgen._layout.masking import without_paper
from cardgen._model.game import Card, Deck
from cardgen._template.layouts import Layouts, Rendered
from cardgen._text.typesetter import Typesetter


class DrawnPanel(NamedTuple):
    items: list[Item]
    problems: list[Problem]


class Panels:
    """The rulebook, booklet and box share one, so that each layout is compiled and drawn once.

    What a panel has read, and its words that lack a translation, are told to each that uses it.
    """

    def __init__(self, laid_out: LaidOutGame) -> None:
        self._own = own = watched(laid_out)
        self._words, self._pictures = Words(own.game), CardPictures(own)
        self._layouts = Layouts(own.game, ELEMENTS, self._words, own.assets)
        self._layouts.start_from(own.pipeline.maker.layouts)
        self._inputs = Inputs(own.game, self._layouts, own.assets)
        self._context = LayoutContext(own.assets, Typesetter(own.assets), Rect(0, 0, 0, 0), 0)
        self._known: dict[str, tuple[DrawnPanel, GameReads, list[str]]] = {}

    def drawn(
        self, layout: str, size: Size, fields: dict[str, object], user: LaidOutGame, words: Words
    ) -> DrawnPanel:
        key = ascii((layout, [round(side, 6) for side in size], fields))
        if key not in self._known:
            panel = self._lay_out(layout, size, fields)
            self._known[key] = panel, self._taken_reads(), self._words.taken()
        panel, reads, lacking = self._known[key]
        user.asked.update(reads)
        words.add_lacking(lacking)
        return panel

    def render(self, layout: str, card: Card, deck: Deck, user: LaidOutGame) -> Rendered:
        """For a real card, and not laid out."""
        rendered = self._render(layout, card, deck)
        user.asked.update(self._taken_reads())
        return rendered

    def file_of(self, layout: str) -> str | None:
        try:
            source = self._layouts.source(layout)
        except Problem:
            return None
        return source[1] if source else None

    def _lay_out(self, layout: str, size: Size, fields: dict[str, object]) -> DrawnPanel:
        game = self._own.game
        deck = next(iter(game.decks.values()), Deck("", game.location))
        deck = replace(deck, format=deck.format._replace(size=size))
        card = Card(deck.name, layout, 1, fields, deck.location, {}, {key: key for key in fields})
        try:
            rendered = self._render(layout, card, deck)
        except Problem as problem:
            self._own.asked[deck.name, ("anything", "")] = None
            return DrawnPanel([], [problem])
        frame, problems = CardEngine(replace(self._context, trim=Rect(0, 0, *size))).frame(
            with_faces(rendered.root, self._own, self._pictures)
        )
        return DrawnPanel(without_paper(frame.items), [*rendered.problems, *problems])

    def _render(self, layout: str, card: Card, deck: Deck) -> Rendered:
        """Its reads are noted as they are now: a file may be saved during a build."""
        rendered = self._layouts.render(layout, card, deck)
        for question in self._layouts.asked(deck):
            if question[0] != "number":  # A panel's is always 1.
                self._own.asked[deck.name, question] = self._inputs.answer(deck.name, question)
        return rendered

    def _taken_reads(self) -> GameReads:
        reads = [*self._own.asked.items(), *file_reads(self._own)]
        self._own.asked.clear()
        return reads
