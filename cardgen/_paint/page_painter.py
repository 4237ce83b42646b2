"""The painter of pages that picture cards."""

from cardgen._layout.frame import Item, WholeFace
from cardgen._paint.painter import Painter


class PagePainter(Painter):
    """It places a card's own painting, so that the card is painted and stored just once."""

    def _item(self, item: Item) -> str:
        # Another ink gives it other items than its frame's.
        if isinstance(item, WholeFace) and item.items is item.frame.items:
            area = item.frame.trim.grown(item.frame.bleed + 1)
            return self._resources.draw_painting(self.painting(item.frame), area)
        return super()._item(item)
