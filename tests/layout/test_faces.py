import pytest

import cardgen
from cardgen._faces.faces import lay_out


def words(frame):
    return frame and " ".join(block.text for block in frame.texts)


def sides(shop):
    return [(words(each.front), words(each.back)) for each in lay_out(shop.load()).faces]


def test_back_from_a_field_may_be_empty(shop):
    shop.write("moon.xml.j2", "<card><text>moon of {{ card.name }}</text></card>")
    shop.game("- {name: a, reverse: moon.xml.j2}\n- {name: b}", deck="back: {field: reverse}")
    assert sides(shop) == [("a", "moon of a"), ("b", None)]


def test_back_from_a_map(shop):
    shop.write("moon.xml.j2", '<card padding="6"><text>moon</text></card>')
    cards = "- {name: a, kind: night}\n- {name: b, kind: day}"
    shop.game(cards, deck="back: {field: kind, map: {night: moon.xml.j2, day: }}")
    assert sides(shop) == [("a", "moon"), ("b", None)]
    shop.write("cards.yaml", cards + "\n- {name: c, kind: nigth}")
    assert "night" in shop.only_finding("missing-layout", "cards.yaml:3", "c").hint


def test_back_is_another_cards_face_even_one_without_copies(shop):
    shop.game("- {name: Man, turns: Wolf}\n- {name: Wolf, copies: 0}", deck="back: {card: turns}")
    assert sides(shop) == [("Man", "Wolf")]
    shop.write("cards.yaml", "- {name: Man, turns: Wolff}")
    shop.only_finding("unknown-card", "cards.yaml:1", "Man")


def test_layouts_are_found_nearest_first(shop):
    shop.write("card_data/g/game.yaml", "format: 1\ndecks: {d: {cards: [{name: a}], layout: x.j2}}")
    for folder in ("templates", "card_data/g/templates", "card_data/g"):
        shop.write(f"{folder}/x.j2", f"<card><text>{folder}</text></card>")
        assert words(lay_out(cardgen.load("g")).faces[0].front) == folder


@pytest.mark.parametrize(("size", "edge_at"), [((750, 1050), 37), ((825, 1125), 0)])
def test_a_finished_image_gets_bleed_or_keeps_its_own(shop, size, edge_at):
    from PIL import Image

    picture = Image.new("RGB", size, "blue")
    picture.paste("red", (0, 0, 20, size[1]))
    picture.save(shop.folder / "back.png")
    game = shop.game(deck="back: back.png").load()
    image = cardgen.render(game, game.cards[0], side="back", bleed=3.175)
    assert image.getpixel((edge_at + 10, 500)) == (255, 0, 0)
    assert image.getpixel((edge_at + 30, 500)) == (0, 0, 255)
    assert (255, 255, 255) not in {color for _, color in image.getcolors()}
