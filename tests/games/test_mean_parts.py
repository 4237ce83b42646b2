import pytest

from cardgen._faces.maker import FaceMaker
from cardgen._layout.frame import TextBlock, leaves
from tests.games.positions import load


@pytest.mark.parametrize("deck", ["items", "markers", "reference", "money"])
def test_all_but_money_is_stamped(deck):
    """The designer's rule is that Money shows a value and nothing else."""
    game = load("shopgifting-mean")
    for card in list(game.decks[deck])[:2]:
        made = FaceMaker(game, 0, False).make(card, ())
        items = [item for frame in made.parts[0] for item in leaves(frame.items)]
        texts = [item.text for item in items if isinstance(item, TextBlock)]
        assert (made.revision[:4] in texts) == (deck != "money")
