"""What surrounds every screen."""

from playwright.sync_api import expect


def test_screens_are_in_the_address_and_filters_go_along(shop, open_studio):
    shop.game()
    studio = open_studio(screen="cards?q=one")
    page, current = studio.page, studio.page.locator("header [aria-current=page]")
    studio.link("Print").click()
    page.reload()
    expect(current).to_have_text("Print")
    assert page.url.endswith("/print?q=one")
    page.go_back()
    expect(current).to_have_text("Cards")


def test_the_theme_is_remembered_and_quit_stops_cardgen(shop, open_studio):
    shop.game()
    studio = open_studio(size=(1024, 640))
    studio.button("Menu").click()
    studio.check_accessible()
    studio.page.get_by_role("menuitemcheckbox", name="Dark").click()
    studio.page.reload()
    expect(studio.page.locator("html")).to_have_css("color-scheme", "dark")
    studio.button("Menu").click()
    studio.page.get_by_role("menuitem", name="Quit cardgen").click()
    expect(studio.page.get_by_role("heading", name="cardgen has stopped")).to_be_visible()
    assert studio.server.studio.quitting.is_set()


def test_an_address_of_a_game_that_is_not_open_leads_home(open_studio):
    studio = open_studio(None)
    studio.page.goto(f"{studio.server.url}#/0123/cards")
    studio.button("Go home").click()
    assert studio.page.url.endswith("#/home")


def test_a_studio_that_could_not_have_its_last_port_says_so(open_studio):
    studio = open_studio(None)
    studio.server.studio.warning = "The studio has a new address."
    page = studio.new_tab(studio.server.url)
    expect(page.get_by_text("The studio has a new address.")).to_be_visible()
