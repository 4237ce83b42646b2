"""A tab that has lost the server for so long that its game rests, as on a laptop that sleeps."""

import shutil

from playwright.sync_api import expect

from tests.studio.herd import tiles, write_herd

KEEP_SOCKET = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) { (window.news = this), send.call(this, text); };
}"""


def test_a_tab_wakes_its_game_and_can_undo(shop, open_studio):
    write_herd(shop)
    studio = open_studio()
    page, games = studio.page, studio.server.studio
    game = games.open(shutil.copytree(shop.folder, shop.folder.with_name(f"{shop.folder.name}-2")))
    page.evaluate(KEEP_SOCKET)
    page.evaluate("(id) => (location.hash = `#/${id}/cards`)", game.id)
    page.wait_for_function("(id) => window.news?.url.includes(id)", arg=game.id)
    studio.button("Add a card to things").click()
    studio.saved()
    expect(tiles(page)).to_have_count(4)

    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.evaluate("news.close()")
    while not game.closed.wait(0.01):
        games.rest_unwatched()
    page.clock.resume()

    page.wait_for_function("() => news.readyState === WebSocket.OPEN")
    studio.button("Undo", exact=False).first.click()
    expect(tiles(page)).to_have_count(3)
    studio.pictures_shown()
    expect(tiles(page).locator("img")).to_have_count(3)
