"""What `validate` has to say about the rulebook, the booklet and the tuck box."""

from cardgen._core.findings import Finding
from cardgen._faces.faces import LaidOutGame


def extras_findings(laid_out: LaidOutGame) -> list[Finding]:
    game, findings = laid_out.game, []
    if not game.complete:
        return []
    # Each is loaded only for a game that has one.
    if "rulebook" in game.settings or any(game.folders.game.glob("rulebook*.md")):
        from cardgen._rulebook.book import check_rulebook

        findings += check_rulebook(laid_out)
    if "box" in game.settings or (game.folders.game / "templates" / "box").is_dir():
        findings += _in_the_box(laid_out)
    return list(dict.fromkeys(findings))


def _in_the_box(laid_out: LaidOutGame) -> list[Finding]:
    from cardgen._branding.box_settings import has_booklet
    from cardgen._tuckbox.boxes import check_tuck_boxes

    if not has_booklet(laid_out.game):
        return check_tuck_boxes(laid_out)
    from cardgen._rulebook.booklet_sheets import BookletMaker
    from cardgen._sheets.options import PrintOptions

    booklet = BookletMaker(laid_out).on(PrintOptions())
    return [*booklet.findings, *check_tuck_boxes(laid_out, booklet_pages=booklet.pages)]
