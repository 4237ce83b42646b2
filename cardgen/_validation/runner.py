"""Looks at every distinct face once."""

from cardgen._core.findings import Findings, Problem
from cardgen._core.memo import Memo
from cardgen._core.progress import Progress
from cardgen._faces.blame import Blame
from cardgen._faces.faces import LaidOutGame
from cardgen._layout.frame import Frame
from cardgen._model.game import CardFormat, Game
from cardgen._preflight.artwork import ArtworkCheck
from cardgen._preflight.layers import Stacker
from cardgen._preflight.legibility import Legibility
from cardgen._preflight.thresholds import read_thresholds
from cardgen._validation.color_coding import check_color_coding
from cardgen._validation.marked_cards import check_marked_cards
from cardgen._validation.own_fonts import check_own_fonts


class FrameCheck:
    """The checks that need only the frame."""

    def __init__(self, game: Game, findings: Findings | None = None) -> None:
        """`findings` hears of faults in the game's thresholds."""
        self._stacker = stacker = Stacker()
        thresholds = read_thresholds(game, Findings() if findings is None else findings)
        self._legibility = Legibility(stacker, thresholds)
        self._artwork = ArtworkCheck(stacker, thresholds)

    def __call__(self, frame: Frame, form: CardFormat) -> list[Problem]:
        layers = self._stacker.layers(frame.items)
        # What overflows is bound to stray, and has been reported for that.
        if strays := set(frame.strays):
            layers = [layer for layer in layers if layer.item not in strays]
        text_problems = self._legibility.check(layers, frame, form)
        return [*text_problems, *self._artwork.check(layers, frame.trim, form.shape)]


def preflight(laid_out: LaidOutGame, findings: Findings, progress: Progress) -> None:
    game, check = laid_out.game, FrameCheck(laid_out.game, findings)
    blame = Blame(game.silences, alike_by_place=True)
    problems: Memo[tuple[Frame, CardFormat], list[Problem]] = Memo(lambda key: check(*key))
    for done, each in enumerate(laid_out.faces, 1):
        deck = game.decks[each.card.deck]
        for frame in each.frames:
            for problem in () if frame in laid_out.vetted else problems[frame, deck.format]:
                blame.add(problem, each.card, deck, deck.location)
        progress("Checking cards", done, len(laid_out.faces))
    findings.extend(blame.findings())
    for deck in game.decks.values():
        check_color_coding(
            deck, [each for each in laid_out.faces if each.card.deck == deck.name], findings
        )
    check_marked_cards(laid_out, findings)
    check_own_fonts(laid_out, findings)
