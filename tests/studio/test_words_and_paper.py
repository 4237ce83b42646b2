"""Finishing a translation, and the paper that printing starts on."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardgen._app.requests import Loader

FRONT = '<card padding="6"><text>Attack: {{ card.kind }}</text></card>'


def test_the_other_words_are_counted_and_typed_one_after_another(shop, open_studio):
    shop.game("- {name: Ox, kind: Beast}", FRONT, top="title: Farm\nlanguages: [de]")
    studio = open_studio(screen="cards?view=table", size=(1024, 640))
    count = studio.button("other words missing", exact=False)
    missing = int(count.inner_text().split()[0])
    count.click()
    expect(studio.field("German: Farm")).to_be_focused()
    studio.page.keyboard.type("Der Hof\nAngriff\nTier\n")
    studio.saved()
    studio.check_accessible()
    studio.button("Done").click()
    expect(count).to_have_text(f"{missing - 3} other words missing")
    german = shop.load(lang="de")
    assert (german.title, german.strings) == ("Der Hof", {"Attack": "Angriff", "Beast": "Tier"})
    studio.page.keyboard.press("Control+Z")
    expect(count).to_have_text(f"{missing - 2} other words missing")


@pytest.mark.parametrize(
    ("locale", "usual", "other"), [("en-US", "Letter", "A4"), ("de-DE", "A4", "Letter")]
)
def test_the_paper_goes_by_the_region_and_then_by_the_last_choice(
    shop, open_studio, locale, usual, other
):
    shop.game()
    shop.write("next/c.csv", "Name\nOx\n")
    studio = open_studio(screen="print", locale=locale)
    expect(studio.page.get_by_text(f"1 sheet of {usual}")).to_be_visible()
    studio.page.get_by_text(other, exact=True).click()
    expect(studio.page.get_by_text(f"1 sheet of {other}")).to_be_visible()
    game = studio.server.studio.open(str(Path("next/c.csv").resolve()), Loader.of())
    studio.page = studio.new_tab(f"{studio.server.url}#/{game.id}/print")
    expect(studio.page.get_by_text(f"1 sheet of {other}")).to_be_visible()
