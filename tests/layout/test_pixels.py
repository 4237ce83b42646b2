import pytest

from cardgen._faces.faces import lay_out
from cardgen._layout.frame import leaves

BOX = '<box x="75px" y="150 PX" width="300px" height="1in" fill="red"/>'


@pytest.mark.parametrize(
    ("root", "deck", "pixel"),
    [("", "", 0.24), ("", "card: {dpi: 600}", 0.12), ('dpi="150"', "card: {dpi: 600}", 0.48)],
)
def test_a_pixel_follows_the_dpi(shop, root, deck, pixel):
    text = '<text size="50px" outline="2px red">5px<icon name="anvil" label="5px"/></text>'
    frame = shop.frame(f'<card {root} padding="10px 20px">{BOX}{text}</card>', deck=deck)
    box, (block, label) = next(leaves(frame.items)), frame.texts
    assert box.box == pytest.approx((95 * pixel, 160 * pixel, 300 * pixel, 72))
    assert (block.size, block.outline.width) == pytest.approx((50 * pixel, 2 * pixel))
    assert (block.text, label.text) == ("5px", "5px")


def test_two_decks_can_share_a_layout_at_different_dpi(shop):
    other = "  more: {cards: cards.yaml, layout: front.xml.j2, card: {dpi: 600}}"
    shop.game(layout=f"<card>{BOX}</card>")
    shop.write("game.yaml", (shop.folder / "game.yaml").read_text() + other)
    assert [next(leaves(f.items)).box.width for f in shop.frames()] == pytest.approx([72, 36])


def test_card_sizes_and_the_safe_zone(shop):
    def form(card, **options):
        return shop.game(deck=f"card: {card}").load(**options).decks["things"].format

    assert form("750x1050px") == form("poker")
    assert form("{size: 1500px x 2100px, dpi: 600, safe: 75px}")[:2] == form("poker")[:2]
    assert form("{size: 300px, shape: round}").size == (72, 72)
    assert form("{dpi: 600}", card_size="600x1200px").size == (72, 144)


def test_the_dpi_changes_the_revision_of_only_cards_that_use_pixels(shop):
    def revisions(dpi):
        layout = '<card><box width="{{ card.name }}" fill="red"/></card>'
        game = shop.game("- name: 90px\n- name: 9mm", layout, f"card: {{dpi: {dpi}}}").load()
        return [each.revision for each in lay_out(game).faces]

    assert [a == b for a, b in zip(revisions(300), revisions(600), strict=True)] == [False, True]


def test_a_bad_dpi_is_reported(shop):
    shop.game(deck="card: {dpi: 0}").only_finding("bad-setting", "game.yaml:6")
    shop.game(layout='<card dpi="0"/>').only_finding("bad-attribute", "front.xml.j2:1")
