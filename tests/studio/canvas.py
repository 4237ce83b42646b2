"""Pointing at a card on the Design screen, in millimetres."""

from playwright.sync_api import expect


class Canvas:
    def __init__(self, studio, width=63.5):
        self.studio, self.page, self._width = studio, studio.page, width
        self.room = self.page.get_by_role("application", name="Canvas")
        self.notes = self.page.get_by_role("region", name="About this card")
        self.drawn()

    def drawn(self):
        self.studio.saved()
        expect(self.page.locator("[data-card] [data-picture=shown]")).to_be_attached()

    def at(self, x, y):
        card = self.page.locator("[data-card]").bounding_box()
        scale = card["width"] / self._width
        return card["x"] + x * scale, card["y"] + y * scale

    def click(self, x, y, *keys, **options):
        for key in keys:
            self.page.keyboard.down(key)
        self.page.mouse.click(*self.at(x, y), **options)
        for key in keys:
            self.page.keyboard.up(key)

    def drag(self, start, end, *keys, release=True):
        """`start` is a point, or something on the page. The keys are held after the press."""
        mouse = self.page.mouse
        mouse.move(*self.at(*start)) if isinstance(start, tuple) else start.hover(force=True)
        mouse.down()
        for key in keys:
            self.page.keyboard.down(key)
        mouse.move(*self.at(*end), steps=3)
        if release:
            mouse.up()
        for key in keys:
            self.page.keyboard.up(key)

    def handle(self, name):
        return self.page.locator(f".moveable-control.moveable-{name}")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def layer(self, name):
        return self.page.get_by_role("treeitem", name=name, exact=True)

    def has_selected(self, *names):
        expect(self.page.get_by_role("treeitem", selected=True)).to_have_text(
            [*names], use_inner_text=True
        )
