"""What is on the table, and what has changed since."""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen._app.requests import FORCE, CardChoice, CardsRequest, Loader, html_option
from cardgen._core.findings import OptionError
from cardgen._core.options import Request, option

if TYPE_CHECKING:
    from cardgen._faces.faces import LaidOutGame
    from cardgen._model.game import Game
    from cardgen._reprint.changes import CardChange
    from cardgen._reprint.marking import Marked


class DiffRequest(Request):
    since: str | None = option(
        "Compare with a git revision, not with the print record.", "REVISION"
    )
    html: str | None = html_option("before-and-after pictures", "changes.html")
    cards: CardChoice = CardChoice()
    force: bool = FORCE


class Differences(NamedTuple):
    game: Game
    changes: list[CardChange]
    by_id: list[CardChange]
    """For scripts: the same, but with a renamed card as one removed and one added."""
    notes: list[str]
    page: Path | None

    def heading(self, deck: str, field: str) -> str:
        from cardgen._analysis.makeup import heading_of

        return heading_of(self.game.decks[deck].labels if deck in self.game.decks else {}, field)


def mark_printed(game: Game, request: CardsRequest) -> Marked:
    from cardgen._reprint.marking import record_printed

    return record_printed(game, *request.cards.within(game), request.force)


def differences(game: Game, request: DiffRequest, loader: Loader, path: Path) -> Differences:
    """The game was read by `loader` from `path`, and an earlier revision is read likewise."""
    from cardgen._data.selection import choice_test, select_cards
    from cardgen._faces.faces import lay_out
    from cardgen._reprint.changes import changes_between
    from cardgen._reprint.history import as_it_was
    from cardgen._reprint.marking import printed_table
    from cardgen._reprint.record import table_of

    now, since, choice = lay_out(game), request.since, request.cards.within(game)
    then, page, notes = None, None, []
    with ExitStack() as stack:
        if since:
            then = lay_out(_game_at(since, loader, stack.enter_context(as_it_was(path, since))))
            notes = _missing_pictures(then, since)
        old = table_of(then) if then else printed_table(game)
        is_chosen = choice_test(select_cards(game, *choice), *choice)
        new = table_of(now)
        changes, by_id = (
            [c for c in changes_between(old, new, joins_renames=joins) if is_chosen(c.deck, c.card)]
            for joins in (True, False)
        )
        if request.html is not None:
            from cardgen._export.places import output_folder, unnamed
            from cardgen._reprint.report import write_changes_page

            usual = output_folder(game) / "changes.html"
            page = Path(request.html or unnamed(usual, "--html FILE"))
            write_changes_page(page, now, then or old, changes, since or "the last printing")
    return Differences(game, changes, by_id, notes, page)


def _game_at(revision: str, loader: Loader, path: Path) -> Game:
    try:
        game = loader.read(path)
    except OptionError as error:
        raise OptionError(f"At {revision}: {error}") from None
    if not game.complete:
        raise OptionError(f"The game cannot be read at {revision}: {game.findings[0].message}.")
    return game


def _missing_pictures(then: LaidOutGame, revision: str) -> list[str]:
    if any(finding.code == "missing-image" for finding in (*then.game.findings, *then.findings)):
        return [f"Some pictures are not in git at {revision}, so their cards count as changed."]
    return []
