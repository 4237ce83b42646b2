"""What `validate` has to say about the rulebook and the tuck box."""

from cardgen._core.findings import Finding
from cardgen._faces.faces import LaidOutGame


def box_findings(laid_out: LaidOutGame) -> list[Finding]:
    game, findings = laid_out.game, []
    if not game.complete:
        return []
    # Each is loaded only for a game that has one.
    if "rulebook" in game.settings or any(game.folders.game.glob("rulebook*.md")):
        from cardgen._rulebook.book import check_rulebook

        findings += check_rulebook(laid_out)
    if "box" in game.settings or (game.folders.game / "templates" / "box").is_dir():
        from cardgen._tuckbox.boxes import check_tuck_boxes

        findings += check_tuck_boxes(laid_out)
    return findings
