"""Looks at every distinct face once."""

from cardgen.core.findings import Findings, Problem
from cardgen.core.model import CardFormat
from cardgen.core.progress import Progress
from cardgen.layout.blame import Blame
from cardgen.layout.faces import LaidOutGame
from cardgen.layout.frame import Frame
from cardgen.validation.preflight.artwork import ArtworkCheck
from cardgen.validation.preflight.color_coding import check_color_coding
from cardgen.validation.preflight.layers import Stacker
from cardgen.validation.preflight.legibility import Legibility
from cardgen.validation.preflight.marked_cards import check_marked_cards
from cardgen.validation.preflight.thresholds import read_thresholds


def preflight(laid_out: LaidOutGame, findings: Findings, progress: Progress) -> None:
    game, stacker = laid_out.game, Stacker()
    thresholds = read_thresholds(game, findings)
    legibility, artwork = Legibility(stacker, thresholds), ArtworkCheck(stacker, thresholds)
    blame = Blame(game.silences, alike_by_place=True)
    known: dict[tuple[Frame, CardFormat], list[Problem]] = {}
    for done, each in enumerate(laid_out.faces, 1):
        deck = game.decks[each.card.deck]
        form = deck.format
        for frame in filter(None, (each.front, each.back)):
            if (frame, form) not in known:
                layers, trim = stacker.layers(frame.items), frame.trim
                # Text that overflows is bound to stray, and has been reported for that.
                text_problems = () if frame.overflows else legibility.check(layers, trim, form)
                known[frame, form] = [*text_problems, *artwork.check(layers, trim, form.shape)]
            for problem in known[frame, form]:
                blame.add(problem, each.card, deck, deck.location)
        progress("Checking cards", done, len(laid_out.faces))
    findings.extend(blame.findings())
    for deck in game.decks.values():
        check_color_coding(
            deck, [each for each in laid_out.faces if each.card.deck == deck.name], findings
        )
    check_marked_cards(laid_out, findings)
