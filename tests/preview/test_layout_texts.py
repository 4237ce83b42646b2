"""The texts that the Design screen's code editor is given."""

from cardgen._studio.properties.layout_texts import layout_texts


def test_a_bundled_layout_is_shown_until_the_game_has_a_copy(shop, open_game):
    name = "templates/text-back.xml.j2"
    shop.game()
    first, *_ = layout_texts(open_game().reading, [name]).layouts
    assert (first.file, first.is_bundled, "<card" in first.text) == (name, True, True)
    shop.write(name, "<card/>")
    [own] = layout_texts(open_game().reading, [name]).layouts
    assert (own.file, own.is_bundled, own.text) == (name, False, "<card/>")
