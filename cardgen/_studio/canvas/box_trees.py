"""Where each element of a card's layout lies, and where it is written."""

from typing import Literal

from cardgen._faces.faces import FacePipeline
from cardgen._layout.box_tree import ElementBox, Tracer
from cardgen._layout.surroundings import Surroundings
from cardgen._model.game import Card, Game


def box_tree(
    game: Game,
    card: Card,
    side: Literal["front", "back"] = "front",
    pipeline: FacePipeline | None = None,
    part: int = 1,
) -> ElementBox | None:
    """None if that side is an image, is absent, or has a layout that cannot be run.

    With `same-size` this lays out the card's whole deck, unless the game's `pipeline` has done so.
    """
    pipeline = pipeline or FacePipeline(game)
    caps = pipeline.caps_for(card, pipeline.maker.make(card, ()))
    if not (found := pipeline.maker.final_layout(card, caps, side == "back", part)):
        return None
    root, context, layouts = found
    tracer = Tracer(context)
    tree, _ = Surroundings(context, tracer.measure).fitted(root)
    return tracer.boxes(tree, layouts.source_of)
