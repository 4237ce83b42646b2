"""The checks of a whole game, in the order of their findings. Rules have a runner of their own."""

from collections.abc import Callable

from cardgen._core.findings import Findings
from cardgen._faces.faces import LaidOutGame
from cardgen._model.game import Game
from cardgen._validation.card_text import check_card_text
from cardgen._validation.color_coding import check_color_coding
from cardgen._validation.marked_cards import check_marked_cards
from cardgen._validation.odd_values import check_odd_values
from cardgen._validation.own_fonts import check_own_fonts
from cardgen._validation.twins import check_twins


def _check_translation(game: Game, findings: Findings) -> None:
    if game.source:
        from cardgen._validation.translations import check_translation

        check_translation(game, game.source, findings)


DATA_CHECKS: list[Callable[[Game, Findings], None]] = [
    check_card_text,
    _check_translation,
    check_twins,
    check_odd_values,
]
CHECKS_ACROSS_FACES: list[Callable[[LaidOutGame, Findings], None]] = [
    check_color_coding,
    check_marked_cards,
    check_own_fonts,
]
