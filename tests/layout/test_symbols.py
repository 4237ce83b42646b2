import pickle
import re

import pytest
from pypdf import PdfReader

from cardgen._assets.grounds import Ground
from cardgen._core.colors import BLACK, WHITE, parse_color
from cardgen._export.credits import credits_text
from cardgen._faces.faces import lay_out
from cardgen._layout.frame import Art, Symbol, leaves
from cardgen._paint.fingerprints import Fingerprints
from tests.assets.test_fonts import installed
from tests.export.targets.samples import opened, run_export
from tests.export.targets.test_drivethru import plates
from tests.pdf_reading import rendered
from tests.support import ROOT

PAGE = (ROOT / "docs/card-text.md").read_text(encoding="utf-8")
ICONS = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
LAYOUT = '<card padding="6"><text size="%s">{{ card.text | rich }}</text></card>'
GREY, CREAM, BLUE = map(parse_color, ("#cfc9c2", "#f7efc4", "#a9d7f0"))


def game(shop, text, more="", size=9, **options):
    cards = f"- name: One\n  text: '{text}'"
    return shop.game(cards, LAYOUT % size, top=ICONS + more, **options)


def drawn(frame):
    """Each ground as its colour, each icon as its name and each label as its text."""
    return [
        (item.fill if isinstance(item.icon, Ground) else item.icon.name)
        if isinstance(item, Symbol)
        else item.text
        for item in leaves(frame.items)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{2}{W}{w}", [GREY, "2", CREAM, "sun", CREAM, "sun"]),
        ("{10}{X}{x}{+1}", [GREY, "10", GREY, "X", GREY, "X", GREY, "+1"]),
        ("{W/U}", [CREAM, "sun", BLUE, "drop"]),
        ("{2/W}", [GREY, "2", CREAM, "sun"]),
        ("{any:7}{W:3}", [GREY, "7", CREAM, "3"]),
    ],
)
def test_a_cost_needs_no_entry_for_each_symbol(shop, text, expected):
    assert game(shop, text).findings() == []
    (frame,) = shop.frames()
    assert drawn(frame) == ["", *expected]
    assert drawn(pickle.loads(pickle.dumps(frame))) == drawn(frame)


def test_symbols_are_of_one_size_and_their_labels_centred(shop):
    _, two, digit, sun_ground, sun, three, _ = leaves(game(shop, "{2}{W}{any:3}").frames()[0].items)
    assert two.box[2:] == sun_ground.box[2:] == three.box[2:] == pytest.approx((9.45, 9.45))
    assert sun.box.center == pytest.approx(sun_ground.box.center)
    assert digit.runs[0].ink.center == pytest.approx(two.box.center, abs=0.1)


def test_a_cost_keeps_its_order_among_right_to_left_words(shop):
    def order(text):
        symbols = [i for i in leaves(game(shop, text).frames()[0].items) if isinstance(i, Symbol)]
        return [s.fill for s in sorted(symbols, key=lambda s: s.box.x) if s.fill != BLACK]

    assert order("a {2}{W} b") == [GREY, CREAM]
    installed("Noto Sans Hebrew")
    assert order("שלם {2}{W} זהב") == [CREAM, GREY]


def test_the_label_is_styled_in_game_yaml_and_on_the_element(shop):
    def label(attributes):
        top = "icons: {n: {ground: navy, family: 0-3, label-font: Cinzel, label-color: gold}}"
        run = shop.frame(f'<icon name="3" width="9" {attributes}/>', top=top).texts[0].runs[0]
        return run.font.file.family, run.color

    assert label("") == ("Cinzel", parse_color("gold"))
    assert label('label-font="Alegreya" label-color="white"') == ("Alegreya", WHITE)


def test_a_picture_can_stand_on_a_ground_or_be_a_family(shop):
    shop.image("gem.png", color="gold")
    more = "  G: {icon: gem.png, ground: teal}\n  c: {icon: gem.png, family: A, label-color: navy}"
    assert game(shop, "{G/W}{A}", more).findings() == []
    items = list(leaves(shop.frames()[0].items))
    assert [isinstance(item, Art) for item in items] == [
        False,
        False,
        True,
        False,
        False,
        True,
        False,
    ]
    assert (items[-1].text, items[-1].outline) == ("A", None)


@pytest.mark.parametrize(
    ("text", "more", "size", "code"),
    [
        ("{q:3}", "  q: {ground: gold, label-color: white}", 9, "faint-text"),
        ("{q:3}", "  q: {icon: ring, color: navy, label-color: black}", 9, "faint-text"),
        ("{spider-web:3}", "", 9, "busy-label"),
        ("{2/W}", "", 7, "small-text"),
        ("{Q}", "", 9, "unknown-icon"),
        ("{W/Q}", "  Q: anvil", 9, "misspelled-icon"),
        ("{W}", "  q: {ground: red, family: numbers}", 9, "bad-setting"),
        ("{W}", "  q: {ground: red, family: 1-99999999}", 9, "bad-setting"),
        ("{W}", "  q: {icon: sun, rim: red}", 9, "bad-setting"),
    ],
)
def test_what_cannot_be_read_or_drawn_is_reported(shop, text, more, size, code):
    game(shop, text, more, size).only_finding(code)


@pytest.mark.parametrize("name", ["plain-circle", "hearts", "drop", "shield", "two-coins"])
def test_a_label_on_a_solid_icon_is_no_fault(shop, name):
    assert game(shop, f"{{{name}:3}}").findings() == []


def test_each_setting_changes_the_revision_and_the_fingerprint(shop):
    settings = ["", "rim: red", "shape: hex", "color: navy", "scale: 2", "label-font: Cinzel"]
    settings += ["label-color: green", "label-weight: normal"]
    more = ["  q: {ground: gold, family: A, %s}" % each for each in settings]  # noqa: UP031
    more.append("  q: {ground: pink, family: A}")
    faces = [lay_out(game(shop, "{A/W}", each).load()).faces[0] for each in more]
    assert len({each.revision for each in faces}) == len(more)
    assert len({Fingerprints().of(each.front) for each in faces}) == len(more)


def test_a_ground_alone_owes_no_credit(shop):
    texts = [credits_text(lay_out(game(shop, text).load())) for text in ("{2}", "{W}")]
    assert ["Icons made by" in text for text in texts] == [False, True]


def test_the_rulebook_shows_them(shop):
    shop.write("rules.md", "# Costs\n\nPay {17}{W/U}{2/W}{A/B} and {6 / 2} more.")
    game(shop, "", "  A/B: anvil\nrulebook: rules.md").run("build", ".", "-o", "out")
    (book,) = (shop.folder / "out").rglob("*-rules-a4.pdf")
    text = "".join(page.extract_text() for page in PdfReader(book).pages)
    assert "17" in text and "3 more" in text and "W/U" not in text
    pages = (rendered(book, page=n + 1, dpi=100) for n in range(len(PdfReader(book).pages)))
    assert any((169, 215, 240) in {c for _, c in page.getcolors(1 << 20)} for page in pages)


@pytest.mark.parametrize("way", ["--low-ink", "--greyscale", "cmyk"])
def test_an_icon_stands_out_from_its_ground_in_any_inks(shop, way):
    top = "icons: {B: {icon: plain-square, ground: navy}}"
    layout = '<card><text x="6" y="6" size="100" line-height="1"><icon name="B"/></text></card>'
    shop.game(layout=layout, top=top, back="<card/>")
    _, disc, _ = leaves(shop.frames()[0].items)
    middle = [each + 9 * (way == "cmyk") for each in disc.box.center]
    if way == "cmyk":
        run_export("drivethru")
        page = plates("out/things.pdf", 2, 72).convert("L")
    else:
        shop.run("png", ".", "-o", "out", "--dpi", "72", way)
        page = opened(
            next(p for p in shop.folder.glob("out/**/*.png") if "back" not in p.name)
        ).convert("L")
    icon, ground = (page.getpixel((round(middle[0] + dx), round(middle[1]))) for dx in (0, 44))
    assert (ground - icon if way == "--low-ink" else icon - ground) > 150
