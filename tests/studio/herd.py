"""A small game for the tests of the Cards screen."""

from playwright.sync_api import expect

LAYOUT = """<card fill="ivory" padding="6"><text>{{ card.name }}</text>
<text y="20" height="12">{{ card.text | rich }}</text></card>"""


def herd(count):
    return "".join(f"- {{name: Ox{n}, kind: {'ab'[n % 2]}, text: Moo}}\n" for n in range(count))


def write_herd(shop, cards=None, **settings):
    return shop.game(cards or herd(3), LAYOUT, back='<card fill="navy"/>', **settings)


def tiles(page):
    return page.locator("[data-card]")


def tile(page, title):
    return tiles(page).filter(has=page.get_by_text(title, exact=True))


def expect_titles(page, *titles):
    expect(tiles(page).locator(".caption > :first-child")).to_have_text(list(titles))


def column(shop, field):
    """As a cold start reads it from the files."""
    return [str(card[field]) for card in shop.cards()]
