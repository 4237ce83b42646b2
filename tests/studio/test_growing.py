"""Decks, sheets and pictures are added to a game that is open."""

import pytest
from playwright.sync_api import expect

from tests.preview.test_growing import BEASTS, BLUE, FRONT, GAME, RED

_DROP = """(target, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files)
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  if (!files.length) dataTransfer.setData('text/uri-list', 'about:blank');
  const options = {dataTransfer, bubbles: true, cancelable: true};
  return target.dispatchEvent(new DragEvent('drop', options));
}"""


def drop(target, files):
    is_left_to_the_browser = target.evaluate(_DROP, [[n, list(data)] for n, data in files.items()])
    assert not is_left_to_the_browser


@pytest.fixture
def studio(shop, open_studio):
    for name, text in {"game.yaml": GAME, "beasts.csv": BEASTS, "front.xml.j2": FRONT}.items():
        (shop.folder / name).write_text(text, encoding="utf-8")
    return open_studio(screen="cards")


def test_a_deck_is_added_from_the_gallery_in_a_size(shop, studio):
    studio.button("Add a deck").click()
    studio.page.get_by_role("radio", name="Full art").check()
    studio.page.get_by_role("combobox", name="Card size").click()
    studio.page.get_by_role("option", name="Tarot 69.85 × 120.65 mm").click()
    studio.field("Name").fill("Beasts")
    studio.field("Name").press("Enter")
    expect(studio.page.get_by_role("alert")).to_contain_text("called beasts already")
    studio.check_accessible()
    studio.field("Name").fill("Stars")
    studio.field("Name").press("Enter")
    expect(studio.page.get_by_text("1 card · 69.85 × 120.65 mm")).to_be_visible()
    assert list(shop.load().decks) == ["beasts", "Stars"]

    studio.page.set_viewport_size({"width": 1024, "height": 640})
    studio.show("check")
    drop(studio.page.get_by_role("banner"), {"Spells.csv": b"Name,Text\nZap,Ow.\n"})
    studio.button("Add").click()
    expect(studio.page.locator("[data-card='Spells/Zap']")).to_be_in_viewport(ratio=0.5)


def test_every_drop_is_answered(shop, studio):
    page, fox = studio.page, studio.page.locator("[data-card='beasts/Fox']")
    drop(fox, {"Red.png": RED})
    expect(page.get_by_text("Red.png is now the picture of Fox.")).to_be_visible()
    drop(fox, {"bird.png": BLUE, "Red.png": RED})
    expect(page.get_by_text("2 cards got their pictures.")).to_be_visible()
    assert sorted(path.name for path in shop.folder.glob("art/*")) == ["Red.png", "bird.png"]
    drop(page.get_by_role("banner"), {"plan.pdf": b"%PDF"})
    expect(page.get_by_text("Left out plan.pdf.")).to_be_visible()
    drop(fox, {})
    expect(page.get_by_text("That is not a file.")).to_be_visible()

    drop(fox, {"new.csv": b"Name,Speed\nFox,4\nOwl,2\n", "Spells.csv": b"Name,Text\nZap,Ow.\n"})
    expect(page.get_by_role("dialog")).to_contain_text("Removes 1 card: Fire Drake.")
    studio.button("Add and replace").click()
    expect(page.get_by_text("The column “Speed” of the deck “beasts”")).to_be_visible()
    assert [deck.count for deck in shop.load().decks.values()] == [2, 1]

    studio.button("Put it on the card").click()
    expect(page.get_by_text("“Speed” is on the card.")).to_be_visible()
    assert "card.speed" in (shop.folder / "front.xml.j2").read_text(encoding="utf-8")
    studio.show("cards")
    page.keyboard.press("Control+z")
    studio.button("Keep it off").click()
    expect(studio.button("Keep it off")).to_be_hidden()
    assert "speed" not in shop.load().decks["beasts"].shown
