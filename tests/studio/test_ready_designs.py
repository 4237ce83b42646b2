"""What the panel offers for a deck in a ready-made design."""

from playwright.sync_api import expect

from tests.studio.canvas import Canvas


def test_a_stand_in_icon_is_swapped_and_unused_type_colours_are_not_offered(shop, open_studio):
    shop.write("c.csv", "Name,Where,Art\nLeak,Bow,\nFire,Bow,flame\nJam,Stern,\n")
    shop.run("new", "g", "--from", "c.csv", "--design", "landscape")
    canvas = Canvas(studio := open_studio(shop.folder / "g", "design"), width=88.9)
    expect(studio.page.get_by_text("Palette", exact=True)).to_be_visible()
    expect(studio.page.get_by_text("A colour for each")).to_have_count(0)

    canvas.layer("Icon").click()
    studio.button("Stand-in icon: ringed-planet").click()
    studio.page.get_by_label("Search icons").fill("submarine")
    studio.page.get_by_role("dialog").get_by_label("submarine", exact=True).click()
    expect(studio.page.get_by_text("Here: submarine")).to_be_visible()
    studio.saved()
    assert "{{ card.art | icon('submarine') }}" in (shop.folder / "g/front.xml.j2").read_text()
