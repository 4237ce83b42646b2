"""Giving each <face> on a box or a rulebook's cover the card that it shows."""

from cardgen._branding.card_pictures import CardPictures
from cardgen._core.findings import Problem
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.shown_cards import shown_card
from cardgen._layout.elements.face import SHOWN, ShownFace
from cardgen._layout.frame import Frame
from cardgen._template.elements import Element
from cardgen._template.rewriting import lineages_with, with_attrs, with_children


def with_faces(root: Element, laid_out: LaidOutGame, pictures: CardPictures) -> Element:
    on_the_way = {element for lineage in lineages_with("card", root) for element in lineage}

    def rebuilt(element: Element) -> Element:
        if element not in on_the_way:
            return element
        if "card" in element.attrs:
            return with_attrs(element, {SHOWN: _shown(element, laid_out, pictures)})
        return with_children(element, tuple(map(rebuilt, element.elements)))

    return rebuilt(root)


def _shown(element: Element, laid_out: LaidOutGame, pictures: CardPictures) -> ShownFace | Problem:
    try:
        card = shown_card(laid_out.game, None, name := element.attrs["card"])
        laid_out.asked[card.deck, ("card", name)] = None
        face = pictures.face(card, element.attrs.get("side", "front"))
    except Problem as problem:
        laid_out.asked |= {(deck, ("cards", "")): None for deck in laid_out.game.decks}
        return Problem("unknown-card", problem.message, problem.hint)
    return ShownFace(Frame(face.frame.size, face.frame.bleed, (face.whole,)), face.outline)
