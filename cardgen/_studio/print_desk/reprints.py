"""What has changed since the last printing, and noting a new one."""

from collections.abc import Sequence

from cardgen._analysis.makeup import heading_of
from cardgen._app.printing import chosen_faces
from cardgen._app.results import Outdated
from cardgen._edit.history import content_of
from cardgen._edit.source_text import SourceText
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._reprint.changes import CardChange, changes_between
from cardgen._reprint.marking import printed_table, table_after
from cardgen._reprint.record import record_path, record_text, table_of
from cardgen._sheets.options import Inks
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import Message
from cardgen._studio.print_desk.desk import desk_of
from cardgen._studio.print_desk.orders import ReadOrder
from cardgen._studio.print_desk.sheet_previews import kinds_of
from cardgen._studio.print_desk.state import ChangedCard, ChangedField, pieces
from cardgen._studio.reading.reading import Reading

_LONGEST_VALUE = 200


def changed_cards(
    reading: Reading, laid_out: LaidOutGame, new: list[CardFaces], outdated: Sequence[Outdated]
) -> tuple[ChangedCard, ...]:
    """Those among the cards to print and to take out."""
    game = laid_out.game
    stamps = {(each.deck, each.card): each.stamp for each in outdated}
    wanted = {*stamps, *((each.card.deck, each.card.id) for each in new)}
    titles = {(c.deck, c.id): game.decks[c.deck].title_of(c) for c in game.cards}
    printed = printed_table(game)

    def title_of(change: CardChange) -> str:
        name, deck = (change.deck, change.card), game.decks.get(change.deck)
        if name in titles or deck is None:
            return titles.get(name, change.card)
        # It has gone from the game, and must be found in the pile by what was printed on it.
        fields = printed[name].fields
        is_named = deck.roles.get("title") in fields
        return change.card if is_named else deck.opening_of(fields) or change.card

    def described(change: CardChange) -> ChangedCard:
        name, deck = (change.deck, change.card), game.decks.get(change.deck)
        fields = [
            ChangedField(heading_of(deck.labels if deck else {}, field), _cut(old), _cut(now))
            for field, old, now in (change.fields if change.kind == "changed" else ())
        ]
        is_own = any(each.field != "copies" for each in change.fields)
        why = "copies" if not change.looks_different else "fields" if is_own else "looks"
        why = "renamed" if change.is_renamed else why
        return ChangedCard(
            key=reading.keys.get(name),
            deck=change.deck,
            title=title_of(change),
            why=why if change.kind == "changed" else change.kind,  # type: ignore[arg-type]
            fields=fields,
            to_print=change.to_print,
            to_take_out=change.to_take_out,
            stamp=stamps.get(change.earlier_key),
        )

    changes = changes_between(printed, table_of(laid_out))
    return tuple(described(c) for c in changes if wanted & {(c.deck, c.card), c.earlier_key})


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"


class NewRecord(Message, frozen=True):
    """The page saves it as an edit, so that it can be undone."""

    file: str
    old: str | None
    text: str
    pieces: str


def new_record(game: OpenGame, order: ReadOrder) -> NewRecord:
    desk, snapshot, cards = desk_of(game), game.checked(), order.cards
    with desk.lock:
        report = desk.report(game, snapshot, order.loader, Inks())
    laid_out, faces = chosen_faces(report, cards, force=True)
    path = record_path(laid_out.game)
    before = content_of(path)
    table = table_after(laid_out, faces, cards.within(laid_out.game)[0], cards.is_by_card)
    return NewRecord(
        game.reading.file_name(path),
        None if before is None else SourceText(path, before).text,
        record_text(table),
        pieces(kinds_of(laid_out, faces)),
    )
