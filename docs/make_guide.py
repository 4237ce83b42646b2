"""Follows guide.md step by step in the studio, and redraws its pictures on the way.

It fails if a step does not end as the guide says.
It needs Chromium: python -m docs.make_guide
"""

import html
import tempfile
from pathlib import Path

import openpyxl
import pdfplumber
from openpyxl.utils import get_column_letter
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser, Locator, expect

from cardgen._studio.memory import remember_place
from docs.photographing import PINK, box_of, chromium, photograph
from docs.saving import IMAGES, save
from tests.studio.canvas import Canvas
from tests.studio.driving import Studio

GUIDE = IMAGES.parent / "guide.md"
WORKBOOK = IMAGES.parent / "Hedgerow.xlsx"
_SHEET_STYLE = """<style>
body { margin: 0 }
table { width: 100%; table-layout: fixed; border-collapse: collapse; font: 17px Arial, sans-serif }
td, th { border: 1px solid #d0d0d0; padding: 6px 8px; white-space: nowrap; overflow: hidden }
th { background: #f0f0f0; color: #555; font-weight: normal }
tr:nth-child(2) td { font-weight: bold }
</style>"""


class Reader:
    """One method for each step of the guide."""

    def __init__(self, studio: Studio) -> None:
        self.pictures: dict[str, Image.Image] = {}
        self.studio, self.page, self.seen = studio, studio.page, ""
        self.result = self.page.get_by_role("status", name="Result")

    def picture(self, name: str, *ringed: Locator, height: int | None = None) -> None:
        self.pictures[name] = photograph(self.studio, *ringed, height=height)
        self.seen += self.page.locator("body").aria_snapshot()

    def go_to(self, screen: str) -> None:
        self.studio.saved()
        self.page.get_by_role("navigation", name="Screens").get_by_text(screen).click()

    def download(self) -> Path:
        with self.page.expect_download() as download:
            self.studio.button("Download PDF").click()
        return Path(download.value.path())

    def list_the_cards(self) -> None:
        sheet = openpyxl.load_workbook(WORKBOOK).worksheets[0]
        letters = [get_column_letter(number + 1) for number in range(sheet.max_column)]
        rows = ['<th width="20">']
        for letter in letters:
            rows[0] += f'<th width="{sheet.column_dimensions[letter].width * 8}">{letter}'
        for number, row in enumerate(sheet.values, 1):
            rows.append(f"<th>{number}" + "".join(f"<td>{html.escape(str(v))}" for v in row))
        self.page.set_content(f"{_SHEET_STYLE}<table><tr>{'<tr>'.join(rows)}</table>")
        *_, height = box_of(self.page.locator("table"))
        self.picture("spreadsheet", height=round(height))

    def drop_it(self) -> None:
        self.studio.show()
        self.picture("home", self.studio.button("Choose files"), height=372)
        self.studio.drop({WORKBOOK.name: WORKBOOK.read_bytes()})

    def check_the_import(self) -> None:
        expect(self.page.get_by_role("heading", name="18 cards")).to_be_visible()
        expect(self.page.get_by_role("radio", name="Here in cardgen")).to_be_checked()
        # The foot of the screen names this computer's folder.
        foot = box_of(self.studio.button("Create game"))[1] - 12
        self.picture("import", height=round(foot))

    def choose_a_design(self) -> None:
        self.studio.button("Design").click()
        self.page.get_by_role("radio", name="Deck-builder").check()
        _, top, _, height = box_of(self.page.get_by_role("dialog"))
        use = self.studio.button("Use this design")
        self.picture("designs", use, height=round(top + height))
        use.click()
        expect(self.studio.button("Design")).to_contain_text("Deck-builder")
        expect(self.page.get_by_text("too tall")).to_be_visible()
        self.studio.button("Create game").click()

    def move_something(self) -> None:
        self.go_to("Design")
        canvas = Canvas(self.studio)
        canvas.drag((9.7, 80), (9.7, 26.5))
        expect(self.studio.button("Undo moving Coin")).to_be_enabled()
        canvas.drawn()
        self.picture("design", self.studio.link("Design"))

    def mend_the_finding(self) -> None:
        self.go_to("Check")
        expect(self.page.get_by_role("heading", name="1 error")).to_be_visible()
        self.picture("check", edit := self.studio.link("Edit the Text of Fox"), height=325)
        edit.click()
        expect(self.page.get_by_role("textbox", name="Text", exact=True)).to_be_focused()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text("Every other player discards an Animal.")
        expect(self.studio.link("Check")).to_have_accessible_name("Check")
        self.picture("cards", height=595)

    def print_it(self) -> Path:
        self.go_to("Print")
        expect(self.result).to_contain_text("18 cards on 2 sheets of A4")
        mark = self.studio.button("Mark as printed")
        self.picture("print", self.studio.button("Download PDF"), mark)
        sheets = self.download()
        mark.click()
        expect(marked := self.page.get_by_text("Marked 18 cards as printed.")).to_be_visible()
        expect(marked).to_be_hidden()
        return sheets

    def cut(self, sheets: Path) -> None:
        """The top of the first sheet, with a dashed line along each of the PDF's own ticks."""
        with pdfplumber.open(sheets) as pdf:
            page, scale = pdf.pages[0], 128 / 72
            assert page.search("discards an Animal.")
            picture = page.to_image(128, antialias=True).original.convert("RGB")
            ticks = [line for line in page.lines if line["width"] + line["height"] < 20]
        across = sorted({round(tick["top"] * scale) for tick in ticks if not tick["height"]})
        down = sorted({round(tick["x0"] * scale) for tick in ticks if not tick["width"]})
        assert (len(across), len(down)) == (6, 6)
        draw = ImageDraw.Draw(picture)
        for y in across:
            for x in range(down[0], down[-1], 16):
                draw.line((x, y, x + 9, y), PINK, 3)
        for x in down:
            for y in range(across[0], across[-1], 16):
                draw.line((x, y, x, y + 9), PINK, 3)
        self.pictures["cut"] = picture.crop((0, 0, picture.width, across[2] + 110))

    def change_and_reprint(self) -> None:
        self.go_to("Cards")
        self.page.get_by_role("option", name="Squirrel").click()
        self.studio.field("Cost").fill("3")
        expect(self.studio.button("Undo the change to the Cost of Squirrel")).to_be_enabled()
        self.go_to("Print")
        self.studio.choose("Cards", "Changed since the last printing")
        expect(self.result).to_contain_text("2 cards on 1 sheet")
        self.picture("reprint", self.page.get_by_role("combobox", name="Cards"), height=425)
        with pdfplumber.open(self.download()) as pdf:
            assert len(pdf.pages[0].search("Squirrel")) == 2
        self.studio.button("Mark as printed").click()
        expect(self.page.get_by_text("Your printed cards are up to date")).to_be_visible()


def follow_guide(browser: Browser, games: Path) -> Reader:
    remember_place(games)
    with Studio(browser, None, (1060, 700)) as studio:
        reader = Reader(studio)
        reader.list_the_cards()
        reader.drop_it()
        reader.check_the_import()
        reader.choose_a_design()
        reader.move_something()
        reader.mend_the_finding()
        reader.cut(reader.print_it())
        reader.change_and_reprint()
    return reader


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name, picture in follow_guide(browser, Path(folder)).pictures.items():
            save(ImageOps.expand(picture, 1, "#c8c8d0"), f"guide/{name}")
