"""One symbol from an SVG sheet, and substitutes for an SVG's fonts."""

import pytest

from cardgen._assets.library import Assets
from cardgen._layout.frame import Art, leaves
from tests.assets import sample_fonts

SHEET = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" %s>
<defs><linearGradient id="base"><stop stop-color="lime"/></linearGradient>
<linearGradient id="fade" xlink:href="#base"/><rect id="brick" width="8" height="2"/></defs>
<symbol id="sword" viewBox="0 0 20 10"><rect width="20" height="10" fill="red"/></symbol>
<symbol id="swords"><rect x="-5" y="40" width="10" height="40" fill="red"/></symbol>
<g inkscape:label="Layer" transform="scale(2 1)" fill="blue" style="display:none">
  <g id="shield"><rect x="10" y="10" width="30" height="20"/></g>
  <rect id="beside" x="-60" y="10" width="10" height="20" fill="url(#fade)"/>
  <use id="copy" xlink:href="#brick" x="5" y="50"/>
</g>
<path id="rule" d="M10 90h60" stroke="red" stroke-width="10"/><g id="blank"/>
<foreignObject/></svg>"""
PAGE = 'viewBox="0 0 100 100"'
RED, LIME, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def showing(shop, name, page=PAGE, **options):
    shop.write("art/sheet.svg", SHEET % page)
    layout = f'<card padding="9">\n<image src="{name}"/><text y="60">{{{{ stamp }}}}</text></card>'
    return shop.game(layout=layout.replace("/>", ' height="20"/>', 1), **options)


@pytest.mark.parametrize("page", [PAGE, 'width="0" height="0" style="display: none"'])
@pytest.mark.parametrize(
    ("symbol", "aspect", "color", "is_vector"),
    [
        ("sword", 2, RED, True),
        ("swords", 0.25, RED, True),
        ("shield", 3, BLUE, True),
        ("beside", 1, LIME, False),
        ("copy", 8, BLUE, False),
        ("rule", 6, RED, False),
    ],
)
def test_a_symbol_is_cropped_to_itself(shop, page, symbol, aspect, color, is_vector):
    picture = Assets(showing(shop, "", page).load()).picture(f"Sheet.svg#{symbol}")
    assert picture.aspect == pytest.approx(aspect, rel=0.03)
    assert (picture.svg.shapes is not None) == is_vector
    image = picture.pixels(80)
    inside = image.crop((1, 1, image.width - 1, image.height - 1))
    assert [each for _, each in inside.getcolors()] == [color]


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("sheet.svg#Sord", "missing-image", "nearest ids are 'sword'"),
        ("sheet.svg#zzz", "missing-image", "'shield'"),
        ("sheet.svg#fade", "missing-image", "no shape with the id 'fade'"),
        ("sheet.svg#blank", "bad-image", "draws nothing"),
        ("shet.svg#sword", "missing-image", "art/sheet.svg"),
    ],
)
def test_a_wrong_name_is_a_finding(shop, name, code, words):
    finding = showing(shop, name).only_finding(code, "front.xml.j2:2")
    assert words in f"{finding.message} {finding.hint}"


def test_a_symbol_can_be_named_wherever_a_picture_can(shop):
    shop.write("sheet.svg", SHEET % PAGE)
    layout = """<card padding="9"><column><text>{{ "{hit}" | rich }}</text>
        <icon name="sheet.svg#sword"/><box height="9" fill="url(sheet.svg#rule)"/>
        <box height="9" fill="red" mask="sheet.svg#copy"/></column></card>"""
    shop.game(layout=layout, deck="back: sheet.svg#swords", top="icons:\n  hit: sheet.svg#shield")
    arts = [item for item in leaves(shop.frames()[0].items) if isinstance(item, Art)]
    assert [art.picture.aspect for art in arts] == pytest.approx([3, 2])
    assert [finding.code for finding in shop.findings()] == ["cropped-image"]
    shop.write("loose.csv", "name,art\nOne,sheet.svg#shield\n")
    shop.run("pdf", "loose.csv", "--back", "sheet.svg#sword", "-o", "out.pdf")


def test_each_symbol_has_its_own_revision(shop):
    names = ("sheet.svg#sword", "sheet.svg#shield", "art/sheet.svg#shield")
    first, second, same = (showing(shop, name).frames()[0].texts[0].text for name in names)
    assert first != second == same


def lettered(shop, family, top=""):
    text = f'<text y="60" font-size="40" font-family="{family}">AAA</text>'
    shop.write("words.svg", f'<svg xmlns="http://www.w3.org/2000/svg" {PAGE}>{text}</svg>')
    return Assets(showing(shop, "words.svg", top=top).load()).picture("words.svg").pixels(60)


def test_a_missing_font_gets_a_substitute_and_a_warning(shop):
    expected = lettered(shop, "Source Sans 3")
    assert expected.getbbox()
    assert lettered(shop, "Myriad Pro") == expected
    finding = shop.only_finding("changed-image", "front.xml.j2:2")
    assert "'Myriad Pro'" in finding.message
    assert "svg-fonts: {'Myriad Pro': " in finding.hint


@pytest.mark.parametrize("family", ["Myriad Pro", "MyriadPro-BoldIt", "'Myriad Pro', serif"])
def test_the_designer_chooses_the_substitute(shop, family):
    expected, _ = lettered(shop, "Cinzel"), lettered(shop, family)
    stamp = shop.frames()[0].texts[0].text
    assert lettered(shop, family, "svg-fonts: {myriad pro: Cinzel}") == expected
    assert shop.findings() == []
    assert shop.frames()[0].texts[0].text != stamp


def test_a_substitute_that_is_not_here_is_a_finding(shop):
    lettered(shop, "Myriad Pro")
    showing(shop, "words.svg", top="svg-fonts: {Myriad Pro: Cinzl}")
    assert "Cinzel" in shop.only_finding("bad-image").hint


@pytest.mark.parametrize("family", ["Sample", "Sample-BoldMT"])
def test_the_games_own_fonts_are_found(shop, family):
    default = lettered(shop, "serif")
    (shop.folder / "fonts").mkdir()
    sample_fonts.truetype(shop.folder / "fonts/mine.ttf")
    assert default != lettered(shop, family)
    assert shop.findings() == []
