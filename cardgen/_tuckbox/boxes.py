"""A game's tuck boxes, from the `box` section of game.yaml to a PDF."""

from dataclasses import dataclass

from cardgen._branding.branding import branding_inputs, read_branding
from cardgen._branding.drawing_kit import Booklet, DrawingKit
from cardgen._branding.manuscript import read_manuscript
from cardgen._branding.words import Words
from cardgen._core.findings import Finding, Findings, Problem
from cardgen._core.units import MM, PAPER_SIZES, Size, parse_length, parse_size
from cardgen._core.wording import excerpt, listed
from cardgen._data.section import Section, items, scalar
from cardgen._faces.faces import LaidOutGame
from cardgen._faces.inputs import digest
from cardgen._faces.watching import outline_of, watched
from cardgen._layout.frame import Frame
from cardgen._model.game import Deck, Game
from cardgen._tuckbox.packing import MOST_BOXES, Load, by_size, pack
from cardgen._tuckbox.sheet import TuckBoxPage, contents, measures

BOX_KEYS = ("thickness", "decks", "layout")
LAYOUT = "box/tuck-box.xml.j2"
USUAL_THICKNESS = 0.32 * MM
_A4 = parse_size("a4", PAPER_SIZES)


@dataclass(frozen=True)
class TuckBoxes:
    booklet: Booklet | None
    """None if there is nothing to box, or if `findings` says why no box could be made."""
    descriptions: list[str]
    """A line for each box: its measures and what it holds."""
    findings: list[Finding]


def make_tuck_boxes(laid_out: LaidOutGame, paper: Size) -> TuckBoxes:
    pages, descriptions, findings = _compose(laid_out, paper)
    title = f"{laid_out.game.title}: {Words(laid_out.game).say('tuck box')}"
    booklet = Booklet(pages, title, {"PrintScaling": "None"}) if pages else None
    return TuckBoxes(booklet, descriptions, findings)


def check_tuck_boxes(laid_out: LaidOutGame, paper: Size = _A4) -> list[Finding]:
    return _compose(laid_out, paper)[2]


def box_inputs(laid_out: LaidOutGame) -> str:
    """A digest of all that the boxes are made from, but for what they then ask."""
    copy, manuscript = watched(laid_out), read_manuscript(laid_out.game, Findings())
    read_branding(copy, manuscript, Findings())
    return digest(outline_of(laid_out), branding_inputs(copy, manuscript))


def _compose(laid_out: LaidOutGame, paper: Size) -> tuple[list[Frame], list[str], list[Finding]]:
    game, findings = laid_out.game, Findings()
    section = Section(game.settings.get("box"), "'box'", BOX_KEYS, findings)
    loads = _loads(laid_out, section, paper)
    # Faults in the rulebook's settings are the rulebook's to report.
    manuscript = read_manuscript(game, Findings())
    branding = read_branding(laid_out, manuscript, Findings())
    kit = DrawingKit(laid_out, branding, findings)
    layout, node = section.text("layout") or LAYOUT, section.get("layout")
    place = node.location if node else section.location or game.location
    sheets = [
        TuckBoxPage(kit, load, layout, place, n, len(loads)) for n, load in enumerate(loads, 1)
    ]
    pages = [page for sheet in sheets for page in sheet.pages()]
    descriptions = [f"{measures(load)}, for {listed(contents(load, kit))}" for load in loads]
    if pages:
        branding.words.report("the tuck box", findings)
    return pages, descriptions, [found for found in findings if not game.silences.hide(found)]


def _loads(laid_out: LaidOutGame, section: Section, paper: Size) -> list[Load]:
    game, counts = laid_out.game, laid_out.printed_counts
    thickness, loads = section.parse("thickness", _thickness) or USUAL_THICKNESS, []
    for size, decks in by_size(_decks(game, section)).items():
        # Tokens with no cards to lie among get a box only when asked for.
        if "decks" not in section and all(deck.format.kind != "card" for deck in decks):
            continue
        if packed := pack({deck: counts[deck.name] for deck in decks}, size, thickness, paper):
            loads += packed
            continue
        message = (
            f"there is no tuck box for {listed(repr(deck.name) for deck in decks)}: on paper of "
            f"{paper}, not even {MOST_BOXES} boxes would hold it"
        )
        hint = "Print on larger paper, such as a3, or list the decks to box under box: decks:."
        section.findings.add("box-too-large", message, section.location or decks[0].location, hint)
    return loads


def _decks(game: Game, section: Section) -> list[Deck]:
    if "decks" not in section:
        return [deck for deck in game.decks.values() if deck.count and deck.format.kind != "board"]
    decks = []
    for node in items(section.get("decks")):
        with section.findings.catching(node.location):
            decks.append(game.deck(scalar(node, "each entry of 'decks'")))
    return [deck for deck in dict.fromkeys(decks) if deck.count]


def _thickness(text: str) -> float:
    thickness = parse_length(text)
    if not 0.05 * MM <= thickness <= 5 * MM:
        hint = "Measure 20 cards and divide by 20. Card stock is about 0.32 mm, or 0.6 in sleeves."
        message = f"{excerpt(text)} is not the thickness of one card (0.05 to 5 mm)"
        raise Problem("bad-setting", message, hint)
    return thickness
