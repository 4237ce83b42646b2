"""The Game Crafter and MakePlayingCards, which take an image of each side."""

from cardgen._core.wording import counted
from cardgen._export.targets.catalogue import (
    GAME_CRAFTER,
    MAKE_PLAYING_CARDS,
    SHOP_DPI,
    ShopSize,
)
from cardgen._export.targets.job import Delivery, ExportedCard, ExportJob, shared_back
from cardgen._layout.frame import Frame
from cardgen._paint.png import encode_png
from cardgen._paint.raster import render_views
from cardgen._sheets.plan import upright

_POKER_CARDS_A_SHEET = 18
_MPC_ORDER_SIZES = (18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612)


class _Images:
    """Draws each distinct image once, whatever the number of files that show it."""

    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self._names: dict[tuple[ShopSize, Frame, bool], list[str]] = {}

    def add(self, name: str, offer: ShopSize, frame: Frame, is_back: bool) -> None:
        self._names.setdefault((offer, frame, is_back), []).append(name)

    def write(self) -> str:
        views = [offer.view(upright(frame, is_back)) for offer, frame, is_back in self._names]
        # In one process: each worker's memory would count, and grow with the computer's cores.
        drawn = zip(render_views(views), self._names.values(), strict=True)
        for done, (image, names) in enumerate(drawn, 1):
            data = encode_png(image, SHOP_DPI)
            for name in names:
                self._job.destination.path_for(name).write_bytes(data)
            self._job.progress("Rendering images", done, len(views))
        return counted(sum(map(len, self._names.values())), "image")


def write_gamecrafter(job: ExportJob) -> Delivery:
    images = _Images(job)
    for stack in job.stacks:
        offer, back = GAME_CRAFTER.offer_for(stack.deck), shared_back(stack.pieces)
        if back:
            # Outside the deck's folder, where a bulk upload would take it for one more card.
            images.add(f"{stack.stem}[back].png", offer, back, is_back=True)
        for piece in stack.pieces:
            stem, copies = f"{stack.stem}/{piece.stem}", piece.card.copies
            images.add(f"{stem}[face,{copies}].png", offer, piece.front, is_back=False)
            if not back:
                images.add(f"{stem}[back,{copies}].png", offer, piece.back, is_back=True)
        job.notes.append(f"{stack.stem}: {_sheets_needed(offer, len(stack.copies))}")
    return Delivery(
        images.write(),
        "At The Game Crafter, add a deck for each folder and upload its images together; "
        "a [back] image beside the folder is that whole deck's back.",
    )


def write_mpc(job: ExportJob) -> Delivery:
    # The price goes by the order's size, so decks of one size of card share an order.
    orders: dict[ShopSize, list[ExportedCard]] = {}
    for stack in job.stacks:
        orders.setdefault(MAKE_PLAYING_CARDS.offer_for(stack.deck), []).extend(stack.copies)
    images = _Images(job)
    for offer, copies in orders.items():
        folder, digits = f"{offer.name}/" * (len(orders) > 1), max(3, len(str(len(copies))))
        for number, piece in enumerate(copies, 1):
            name = f"{number:0{digits}}-{piece.stem}.png"
            images.add(f"{folder}fronts/{name}", offer, piece.front, is_back=False)
            images.add(f"{folder}backs/{name}", offer, piece.back, is_back=True)
        job.notes.append(_order_needed(offer, len(copies)))
    return Delivery(
        images.write(),
        "At MakePlayingCards, choose different images for both sides, "
        "and place the fronts and then the backs in the order of their numbers.",
    )


def _sheets_needed(offer: ShopSize, count: int) -> str:
    cards = counted(count, f"{offer.name} card")
    if not offer.name.startswith("poker"):
        return f"{cards}. The shop charges by the sheet: its product page says how many fit on one."
    sheets, spare = -(-count // _POKER_CARDS_A_SHEET), -count % _POKER_CARDS_A_SHEET
    return (
        f"{cards}. The shop charges by the sheet of {_POKER_CARDS_A_SHEET}: "
        f"that is {counted(sheets, 'sheet')}, with {counted(spare, 'place')} to spare."
    )


def _order_needed(offer: ShopSize, count: int) -> str:
    largest = _MPC_ORDER_SIZES[-1]
    full, before_last = divmod(count - 1, largest)
    size = next(size for size in _MPC_ORDER_SIZES if size > before_last)
    orders = f"{counted(full, 'order')} of {largest} and one" if full else "an order"
    return (
        f"For {counted(count, f'{offer.name} card')}, choose {orders} of up to {size}, "
        f"which leaves {counted(size - before_last - 1, 'place')} to spare."
    )
