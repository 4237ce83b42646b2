"""Single cards drawn while someone types or drags, at a cost that does not grow with the deck."""

from collections.abc import Collection, Mapping
from pathlib import Path

from cardgen._faces.faces import FacePipeline
from cardgen._faces.made import Made
from cardgen._faces.maker import Caps, FaceMaker
from cardgen._model.game import Card, Game

_DRAFTS_A_MAKER = 500
"""A maker keeps all that it has laid out, and a drag gives it a new card at every step."""


class DraftPipeline(FacePipeline):
    """It gives no advice on overflows, which the whole check does."""

    def __init__(self, game: Game, tightest: Collection[tuple[str, str]], bleed: float = 0) -> None:
        """`tightest` are those of the last whole run. They stand for their decks in same-size."""
        super().__init__(game, bleed, checked=True)
        self._tightest = [card for card in game.cards if (card.deck, card.id) in tightest]
        self._drafts = 0

    def use_layouts(self, texts: Mapping[Path, str]) -> None:
        """These stand in for the files. Any other layout is as it is on disk now."""
        self._drafts += 1
        if self._drafts % _DRAFTS_A_MAKER == 0:
            self.maker = FaceMaker(self._game, self._bleed, checked=True)
            self._caps.clear()
        if self.maker.layouts.use_drafts(texts):
            self._caps.clear()

    def _caps_of(self, deck: str) -> Caps:
        if deck not in self._caps:
            self._caps[deck] = ()
            own = (card for card in self._tightest if card.deck == deck)
            self._find_caps({card: self.maker.make(card, ()) for card in own})
        return self._caps[deck]

    def _settled(self, card: Card, caps: Caps, made: Made) -> Made:
        return made
