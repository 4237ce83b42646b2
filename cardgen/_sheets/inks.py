"""A laid-out game with less ink, or without colour."""

from dataclasses import replace
from functools import cache

from cardgen._core.cut_shapes import cut_outline
from cardgen._core.units import MM
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._paint.greyscale import Greyscale
from cardgen._paint.low_ink import LowInk

_BORDER_INSET = 1.6 * MM


def reinked(laid_out: LaidOutGame, low_ink: bool, greyscale: bool) -> LaidOutGame:
    thrifty, grey = LowInk(), Greyscale()

    @cache
    def changed(frame: Frame, kind: str, shape: str) -> Frame:
        if low_ink:
            border = cut_outline(shape, frame.trim, -_BORDER_INSET)
            frame = thrifty.frame(frame, border, keep_patterns=kind == "board")
        return grey.frame(frame) if greyscale else frame

    def both_sides(faces: CardFaces) -> CardFaces:
        form = laid_out.game.decks[faces.card.deck].format
        back = changed(faces.back, form.kind, form.shape) if faces.back else None
        return faces._replace(front=changed(faces.front, form.kind, form.shape), back=back)

    return replace(laid_out, faces=list(map(both_sides, laid_out.faces)))
