"""How an order will turn out."""

from collections.abc import Iterable
from dataclasses import replace

from msgspec import structs

from cardgen._app.print_requests import BuildRequest, PdfRequest, PngRequest
from cardgen._app.printing import chosen_faces, only_new
from cardgen._app.requests import CardChoice
from cardgen._branding.box_settings import has_booklet
from cardgen._core.findings import Finding, OptionError
from cardgen._core.units import MM, paper_name
from cardgen._core.wording import counted, in_words
from cardgen._export.targets.acceptance import accepted
from cardgen._export.targets.job import stacks_of
from cardgen._export.targets.registry import TARGETS
from cardgen._faces.faces import CardFaces, LaidOutGame
from cardgen._paint.fingerprints import Fingerprints
from cardgen._reprint.record import record_path
from cardgen._sheets.options import Inks
from cardgen._sheets.profiles import NO_PRINTER
from cardgen._studio.live.finding_states import finding_state
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.live.state import FindingState
from cardgen._studio.print_desk.desk import desk_of
from cardgen._studio.print_desk.extras import make_extra
from cardgen._studio.print_desk.orders import ReadOrder
from cardgen._studio.print_desk.plain_words import in_plain_words, plainly
from cardgen._studio.print_desk.products import BookletRequest, ExtraRequest
from cardgen._studio.print_desk.reprints import changed_cards
from cardgen._studio.print_desk.sheet_previews import kinds_of, preview_sheets
from cardgen._studio.print_desk.state import PreviewCard, PreviewPage, PrintPreview, pieces
from cardgen._validation.pipeline import Inspection

_MOST_CARDS_SHOWN = 24


def preview(game: OpenGame, order: ReadOrder) -> PrintPreview:
    """Even of a game with errors, which the page shows beside it."""
    desk_of(game).overtake()
    previewer = _Previewer(game, order)
    try:
        with previewer.desk.lock, in_plain_words():
            made = previewer.preview()
    except OptionError as error:
        made = PrintPreview(trouble=str(error))
    problems = order.problems | previewer.problems | made.problems
    return structs.replace(made, problems=problems, findings=previewer.described())


class _Previewer:
    def __init__(self, game: OpenGame, order: ReadOrder) -> None:
        self._game, self._order, self.desk = game, order, desk_of(game)
        self._snapshot = game.checked()
        self._key = (self._snapshot, order.product, order.loader, order.request)
        self._findings: list[Finding] = []
        self.problems: dict[str, str] = {}

    def described(self) -> tuple[FindingState, ...]:
        return tuple(finding_state(each, self._game.reading) for each in self._findings)

    def preview(self) -> PrintPreview:
        if self._game.state.summary.broken:
            self._note_errors(self._game.checker.findings)
            raise OptionError("One of the game's files cannot be read. Mend the error first.")
        match request := self._order.request:
            case PdfRequest():
                return self._sheets(request)
            case ExtraRequest():
                return self._extra(request)
            case PngRequest():
                return self._images(request)
            case BuildRequest():
                return self._archive(request)
        return self._export()

    def _note_errors(self, findings: Iterable[Finding]) -> None:
        self._findings += [f for f in findings if f.severity == "error" and f not in self._findings]

    def _report(self, inks: Inks | None = None) -> Inspection:
        loader = self._order.loader
        report = self.desk.report(self._game, self._snapshot, loader, inks or Inks())
        self._note_errors(report.findings)
        if not report.laid_out.faces:
            raise OptionError("There are no cards yet. Add some on the Cards screen.")
        return report

    def _chosen(self, report: Inspection) -> tuple[LaidOutGame, list[CardFaces]]:
        cards = self._order.cards
        try:
            return chosen_faces(report, cards, force=True)
        except OptionError as error:
            self.problems |= {"only": plainly(error)} if cards.only else {}
            raise

    def _sheets(self, request: PdfRequest) -> PrintPreview:
        sheets = request.sheets
        report = self._report(sheets.inks)
        (laid_out, faces), base, changes = self._chosen(report), None, None
        try:
            base = request.base_game(self._order.loader, str(self._order.path))
        except OptionError as error:
            self.problems["alone"] = plainly(error)
        if request.changed and not record_path(laid_out.game).exists():
            return PrintPreview()
        if request.changed or base:
            faces, outdated = only_new(report, faces, base, request.cards)
            if not base:
                changes = changed_cards(self._game.reading, laid_out, faces, outdated)
            elif not faces:
                raise OptionError("That adds no card to the base game, and changes none.")
        if not faces:
            return PrintPreview(changes=changes)
        made = preview_sheets(self.desk, self._key, laid_out, faces, sheets, request.cache)
        return structs.replace(made, changes=changes)

    def _extra(self, request: ExtraRequest) -> PrintPreview:
        made = make_extra(self._order.product, self._report().laid_out, request)
        self._findings += [each for each in made.findings if each not in self._findings]
        if not (pdf := made.pdf):
            return PrintPreview(settled=made.settled)
        sizes, sides = [page.size for page in pdf.pages], 1 + ("Duplex" in pdf.viewer_preferences)
        return PrintPreview(
            summary=made.summary,
            steps=made.steps,
            notes=made.notes,
            settled=made.settled,
            document=self.desk.keep(
                (self._key, *made.settled.values()),
                sizes,
                lambda file, at: pdf._replace(pages=[pdf.pages[at]]).write(file, request.jpeg),
            ),
            pages=tuple(
                PreviewPage(size.width / MM, size.height / MM, at // sides + 1, at % sides == 1)
                for at, size in enumerate(sizes)
            ),
        )

    def _images(self, request: PngRequest) -> PrintPreview:
        laid_out, faces = self._chosen(self._report(request.inks))
        sides = "fronts and backs" if request.sides == "both" else "fronts"
        return PrintPreview(
            summary=f"The {sides} of {counted(len(faces), 'different card')}",
            cards=self._first_cards(laid_out, faces),
        )

    def _archive(self, request: BuildRequest) -> PrintPreview:
        report = self._report(request.sheets.inks)
        laid_out, faces = chosen_faces(report, CardChoice(), force=True)
        if not request.papers:
            raise OptionError("Choose at least one paper.")
        made = []
        for paper in request.papers:
            sheets = replace(
                request.sheets, paper=paper, printer=request.sheets.printer or NO_PRINTER
            )
            key = (self._key, paper)
            made.append(preview_sheets(self.desk, key, laid_out, faces, sheets, request.cache))
            extras = {"rulebook": ExtraRequest(paper=paper), "box": ExtraRequest(paper=paper)}
            if has_booklet(laid_out.game):
                extras["booklet"] = BookletRequest(paper=paper, printer=NO_PRINTER)
            for part, extra in extras.items():
                self._note_errors(make_extra(part, laid_out, extra).findings)
        papers = in_words([paper_name(paper) for paper in request.papers])
        summary = f"{pieces(kinds_of(laid_out, faces))}, for {papers}"
        failed = next((each for each in made if each.trouble), None)
        return failed or structs.replace(made[0], summary=summary, steps=())

    def _export(self) -> PrintPreview:
        laid_out, faces = self._chosen(self._report())
        stacks = stacks_of(laid_out.game, faces, Fingerprints())
        stacks, notes = accepted(stacks, TARGETS[self._order.product].shop)
        decks = {stack.deck.name for stack in stacks}
        faces = [each for each in faces if each.card.deck in decks]
        return PrintPreview(
            summary=f"{pieces(kinds_of(laid_out, faces))} in {counted(len(decks), 'deck')}",
            notes=tuple(map(plainly, notes)),
            cards=self._first_cards(laid_out, faces),
        )

    def _first_cards(
        self, laid_out: LaidOutGame, faces: list[CardFaces]
    ) -> tuple[PreviewCard, ...]:
        decks, name = laid_out.game.decks, self._game.images.name
        return tuple(
            PreviewCard(each.card.deck, decks[each.card.deck].title_of(each.card), name(each.front))
            for each in faces[:_MOST_CARDS_SHOWN]
        )
