"""`mixed:`: cards that are held together must not be told apart from behind."""

from collections import Counter

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.wording import counted
from cardgen._data.mixed import mixed_groups
from cardgen._data.section import scalar
from cardgen._faces.faces import CardFaces, LaidOutGame


def check_marked_cards(laid_out: LaidOutGame, findings: Findings) -> None:
    for group in filter(None, mixed_groups(laid_out.game)):
        with findings.catching(group[0].location):
            _check_group(laid_out, group, findings)


def _check_group(laid_out: LaidOutGame, group: list[Node], findings: Findings) -> None:
    from cardgen._paint.fingerprints import Fingerprints

    game, fingerprints = laid_out.game, Fingerprints()
    names = [game.deck(scalar(entry, "a deck")).name for entry in group]
    faces = [each for each in laid_out.faces if each.card.deck in names]

    def from_behind(each: CardFaces) -> object:
        return each.front.size, each.back and fingerprints.of(each.back)

    if not faces:
        return
    usual_look = Counter(map(from_behind, faces)).most_common(1)[0][0]
    usual = next(each for each in faces if from_behind(each) == usual_look)
    for name in names:
        odd = [each for each in faces if each.card.deck == name and from_behind(each) != usual_look]
        if not odd:
            continue
        deck, first = game.decks[name], odd[0]
        if first.front.size != usual.front.size:
            setting, fault = "card", f"is {first.front.size}, not {usual.front.size} like"
        else:
            setting, fault = (
                "back",
                "has another back than" if first.back else "has no back, unlike",
            )
        more = len({each.card for each in odd}) - 1
        others = f", as with {counted(more, 'other card')}" * bool(more)
        message = (
            f"marked cards: {first.card.id} {fault} {usual.card.id} of '{usual.card.deck}', "
            f"which it is mixed with{others}"
        )
        place = deck.settings[setting].location if setting in deck.settings else deck.location
        hint = "Give them one size and one back, which shows nothing of `card`, `deck` or `number`."
        if first.ends_on_back or usual.ends_on_back:
            hint = 'A text continues on the back. Shorten it, or write overflow="cards".'
        findings.add("marked-cards", message, place, hint, card=first.card)
