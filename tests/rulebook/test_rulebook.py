import io
import re
from dataclasses import replace
from textwrap import dedent

import pdfplumber
import pytest

from cardgen._core.units import MM, PAPER_SIZES, parse_size
from cardgen._faces.faces import lay_out
from cardgen._rulebook.book import check_rulebook, make_rulebook
from tests.pdf_reading import rendered, text_of
from tests.rulebook.booklets import pdf_of

A4, A6 = (parse_size(name, PAPER_SIZES) for name in ("a4", "a6"))
CARDS = """
- {name: Lamp, price: 2, copies: 7, color: '#f00', text: 'Gain **{card.price}** gold.'}
- {name: '*Silk* <b>', id: silk, price: 9, color: '#00f'}
"""
TOP = """
title: Fair
credits: Made by the tester.
players: 2-4
params: {hand: 4, mode: calm}
presets: {wild: {params: {hand: 6, mode: wild}}}
icons: {coin: two-coins}
"""


def book(shop, markdown, paper=A4, top="", **options):
    shop.game(CARDS, '<card fill="{{ card.color }}"/>', top=TOP + top, back='<card fill="#0f0"/>')
    if markdown is not None:
        shop.write("rulebook.md", markdown)
    return make_rulebook(lay_out(shop.load(**options)), paper)


def saved(shop, markdown, **options):
    made = book(shop, markdown, **options)
    assert made.findings == []
    (path := shop.folder / "rules.pdf").write_bytes(pdf_of(made))
    return path


def words(shop, markdown, **options):
    return " ".join(text_of(saved(shop, markdown, **options)).split())


def pages(shop, markdown, paper=A6):
    """Each page's lines, without the footer."""
    texts = text_of(saved(shop, markdown, paper=paper)).split("\f")[:-1]
    for number, text in enumerate(texts, 1):
        assert text.replace(" ", "").rstrip().endswith(f"Fair·{number}/{len(texts)}")
    return [text.splitlines()[:-1] for text in texts]


def test_a_game_without_a_rulebook_has_no_pdf_and_no_findings(shop):
    made = book(shop, None)
    assert (made.pdf, made.findings) == (None, [])


def test_game_yaml_can_name_the_file(shop):
    shop.write("how.md", "Chosen text")
    assert "Chosen text" in words(shop, "Usual text", top="rulebook: how.md")
    (finding,) = book(shop, None, top="rulebook: hwo.md").findings
    assert (finding.code, finding.file) == ("missing-file", "game.yaml")
    assert "how.md" in finding.hint


@pytest.mark.parametrize(("language", "count"), [("fr", 2), ("de", 1), (None, 1)])
def test_a_language_takes_its_own_file_if_there_is_one(shop, language, count):
    shop.write("rulebook.fr.md", "Un\n{page}\nDeux")
    shop.write("rulebook.md", "One")
    game = replace(shop.game().load(), language=language)
    assert make_rulebook(lay_out(game), A6).pages == count


def test_a_rulebook_with_a_slip_is_still_made_and_shows_it(shop):
    made = book(shop, "Deal {params.hnad}.")
    assert [finding.code for finding in made.findings] == ["unknown-name"]
    (path := shop.folder / "rules.pdf").write_bytes(pdf_of(made))
    assert "Deal {params.hnad}." in text_of(path)


def test_values_come_from_the_data_and_are_never_read_as_markup(shop):
    text = words(
        shop,
        """
        {let lamp = card('things/Lamp')}
        {players} deal {params.hand} of {things.count}; {lamp} costs {lamp.price * 2 * 3}.
        {card('things/silk')} and {rich(lamp, 'text')}
        """,
    )
    assert "2–4 deal 4 of 8; Lamp costs 12. *Silk* <b> and Gain 2 gold." in text


@pytest.mark.parametrize(("preset", "expected"), [(None, "A calm 4 Z"), ("wild", "A wild 6 Z")])
def test_a_preset_gets_its_own_text(shop, preset, expected):
    markdown = """
        A
        {if params.mode == 'odd'}
        odd
        {elif params.mode == 'wild'}
        wild
        {else}
        calm
        {end}
        {params.hand} Z
    """
    assert expected in words(shop, markdown, preset=preset)


def test_html_code_and_escaped_braces_stay_text(shop):
    markdown = "<script>x</script> \\{params.hand} `{coin}` {{WORD}}\n\n```\n{if x}\n```"
    assert "<script>x</script> {params.hand} {coin} {{WORD}} {if x}" in words(shop, markdown)


def test_components_credits_and_rulings_are_filled_in(shop):
    markdown = "---\nnames: {things: wares}\nruling: is ours\n---\n{components}\n{credits}\n"
    plain, marked = words(shop, markdown), words(shop, markdown + "Pay {coin:3}. {ruling}")
    assert "8 wares Made by the tester." in plain
    assert "CC BY" not in plain
    assert "is ours" not in plain
    assert "CC BY" in marked
    assert "◆ is ours" in marked


def test_pictures_show_the_real_faces_and_files_at_the_asked_width(shop):
    shop.image("art/map.png", (100, 50), "#f0f")
    markdown = """
        ---
        color: black
        cover: things/Lamp
        ---
        ![](card:things/silk "30") ![](back:things/silk "20")

        ![A map](art/map.png "40")
    """
    page = rendered(saved(shop, markdown), dpi=50.8)
    areas = {color: count / 4 for count, color in page.getcolors(10**6)}
    assert areas[0, 0, 255] == pytest.approx(30 * 42, rel=0.08)
    assert areas[0, 255, 0] == pytest.approx(20 * 28, rel=0.1)
    assert areas[255, 0, 255] == pytest.approx(40 * 20, rel=0.05)


def test_lists_are_numbered_and_nested(shop):
    path = saved(shop, "3. Three\n3. Four\n   - Inner\n     1. Deepest\n3. Five")
    assert "3. Three 4. Four • Inner 1. Deepest 5. Five" in " ".join(text_of(path).split())
    with pdfplumber.open(path) as pdf:
        left = {word["text"]: word["x0"] for word in pdf.pages[0].extract_words()}
    assert left["Three"] == left["Five"] < left["Inner"] < left["Deepest"]


def test_text_flows_over_pages_whole_in_order_and_under_its_headings(shop):
    sections = [[f"w{n}x{k}" for k in range(5 + n * 7 % 45)] for n in range(25)]
    markdown = "".join(f"## Head{n}\n\n{' '.join(each)}\n\n" for n, each in enumerate(sections))
    found = pages(shop, markdown)
    assert len(found) > 4
    assert not any(page[-1].startswith("Head") for page in found)
    assert re.findall(r"w\d+x\d+", str(found)) == [word for each in sections for word in each]


def test_a_long_table_repeats_its_heading(shop):
    markdown = "| Row | Twice |\n|--|--|\n{for n in range(60)}\n| r{n} | {2 * n} |\n{end}"
    found = pages(shop, markdown)
    assert len(found) > 2
    assert all(page[0] == "Row Twice" for page in found[1:])
    assert re.findall(r"r(\d+) (\d+)", str(found)) == [(str(n), str(2 * n)) for n in range(60)]


def test_a_call_out_longer_than_a_page_stays_inside_the_margins(shop):
    made = book(shop, "> " + "word " * 900, A6)
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        found = [w for page in pdf.pages for w in page.extract_words() if w["text"] == "word"]
    assert len(found) == 900
    assert max(word["bottom"] for word in found) < A6.height - 12 * MM
    assert max(word["x1"] for word in found) < A6.width - 7 * MM


def test_page_starts_a_page_and_the_title_is_not_repeated(shop):
    assert pages(shop, "# Fair\n\nOne\n{page}\nTwo\n{page}") == [
        ["Fair", "2–4 players", "One"],
        ["Two"],
    ]


def test_the_look_is_used_and_the_bytes_repeat(shop):
    markdown = "---\ndisplay-font: Limelight\nfont: Alegreya\ncolor: '#800000'\n---\n## Zed\n\nq ♞"
    made = book(shop, markdown)
    assert pdf_of(book(shop, markdown)) == pdf_of(made)
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        letters = {letter["text"]: letter for letter in pdf.pages[0].chars}
    assert "Limelight" in letters["Z"]["fontname"]
    assert letters["Z"]["non_stroking_color"] == pytest.approx((0.5, 0, 0), abs=0.01)
    assert "Alegreya" in letters["q"]["fontname"]
    assert "Symbols" in letters["♞"]["fontname"]


@pytest.mark.parametrize(
    ("markdown", "code", "line", "hint"),
    [
        ("One\ntwo {params.hnad}", "unknown-name", 2, "'hand'"),
        ("One\ntwo {hand}", "bad-rulebook", 2, "{params.hand}"),
        ("One\ntwo {cion}", "unknown-icon", 2, "'coin'"),
        ("{componets}", "unknown-icon", 1, "{components}"),
        ("See {components}", "bad-rulebook", 1, "line of its own"),
        ("{params.hand +}", "bad-expression", 1, "Write"),
        ("{decks.things}", "bad-rulebook", 1, "{decks.things.count}"),
        ("\n\n![](card:things/Lmap)", "unknown-card", 3, "'Lamp'"),
        ("![](card:thing/Lamp)", "unknown-deck", 1, "'things'"),
        ("![](card:Lamp)", "bad-rulebook", 1, "things/Lamp"),
        ("See\n![](card:things/Lamp)", "bad-rulebook", 2, "Start a paragraph"),
        ("{card('things/Lamp').prize}", "unknown-field", 1, "'price'"),
        ("{let a = card('things/Lmap')}\n![]({a})\n{a} {a.price}", "unknown-card", 1, "'Lamp'"),
        ("{let a}", "bad-rulebook", 1, "{let lamp ="),
        ("{rich('Lamp')}", "bad-rulebook", 1, "rich(card("),
        ("![](card:things/Lamp)\n![](mpa.png)", "missing-image", 2, "'map.png'"),
        ("![](../chart.png)", "outside-game", 1, "Copy it"),
        ('![](map.png "50%")', "not-applied", 1, '"40mm"'),
        ('![](map.png "The map")\n![](map.png "40 nm")', "not-applied", 2, '"40mm"'),
        ("A\n{if params.hand}\nB", "bad-rulebook", 2, "{end}"),
        ("{1 if params.mode else 2}\n{'X' | int}", "taken-as-zero", 2, "int(0)"),
        ("A\n{else}", "bad-rulebook", 2, "Remove it"),
        ("A {if params.hand} B {end}", "bad-rulebook", 1, "line of its own"),
        ("{for n in 3}\n{end}", "bad-rulebook", 1, "a deck or a list"),
        ("{for n in range(30000)}\n{end}", "over-limit", 1, "repeat less"),
        ("\n{check params.hand == 5}", "bad-rulebook", 2, "rewrite"),
        ("---\ntitle: A\ncolour: red\n---", "unknown-key", 3, "'color'"),
        ("---\nfont: Alegrea\n---\nA\n\nB", "missing-font", 2, "Alegreya"),
        ("---\ncover: [things/Lmap]\n---", "unknown-card", 2, "'Lamp'"),
        ("---\ntitle: A", "bad-rulebook", 1, "---"),
        ("A\n\n" + "m" * 90, "overflow", 3, "&shy;"),
        ("| A |\n|--|\n| " + "word " * 1500, "overflow", 3, "ordinary paragraph"),
        ("*" * 200 + "a" + "*" * 200, "over-limit", 1, "fewer"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_slip_is_one_finding_with_its_line_and_a_fix(shop, markdown, code, line, hint):
    shop.image("map.png")
    (shop.folder / "rulebook.md").write_text(dedent(markdown), encoding="utf-8")
    shop.game(CARDS, top=TOP)
    (finding,) = check_rulebook(lay_out(shop.load()))
    assert (finding.code, finding.file, finding.line) == (code, "rulebook.md", line)
    assert hint in finding.hint


@pytest.mark.parametrize("markdown", ["", "#", "-", ">", "|a|\n|-|", "***", "![]()", "- >\n\n    "])
def test_empty_parts_still_make_a_page(shop, markdown):
    assert book(shop, markdown).pages == 1


GLOSSARY = "glossary: {First Strike: Hits early., Slow: {text: Hits late., color: '#ff0'}}"


@pytest.mark.parametrize(
    "loop",
    [
        "{for k in game.glossary}\n{k} = {game.glossary[k]}",
        "{for k, text in game.glossary}\n{k} = {text}",
        "{for k, text in game.glossary.items()}\n{k} = {text}",
    ],
)
def test_a_loop_goes_through_a_table(shop, loop):
    text = words(shop, loop + "\n{end}", top=GLOSSARY)
    assert "First Strike = Hits early. Slow = Hits late." in text


@pytest.mark.parametrize(
    ("loop", "message"),
    [
        ("n in params.mode", "'params.mode' is a single value, which cannot be gone through"),
        ("a, b in things", "'things' gives one value at a time, not two"),
    ],
)
def test_a_loop_says_why_it_cannot_run(shop, loop, message):
    assert [f.message for f in book(shop, f"{{for {loop}}}\n{{end}}").findings] == [message]


def test_keywords_are_set_as_on_cards_but_not_in_headings_or_code(shop):
    made = book(shop, "### Slow\n\nUse *First\nStrike*, `Slow` or Slow, Slowly.", top=GLOSSARY)
    with pdfplumber.open(io.BytesIO(pdf_of(made))) as pdf:
        found = pdf.pages[0].extract_words(extra_attrs=["fontname", "non_stroking_color"])
    heading, *body = found[[word["text"] for word in found].index("Slow") :][:10]
    bold = [word for word in body if "Bold" in word["fontname"]]
    assert [word["text"] for word in bold] == ["First", "Strike", "Slow"]
    red, green, blue = bold[-1]["non_stroking_color"]
    assert blue == 0 and red == green < 0.5
    assert heading["non_stroking_color"] != (red, green, blue)


def test_a_picture_that_was_found_elsewhere_is_named(shop):
    shop.image("map.png")
    shop.write("rulebook.md", "![](../map.png)")
    assert "Found '../map.png' at 'map.png'." in shop.game().run("validate", ".").output


def test_emphasis_that_ends_in_a_stop_closes_before_a_ruling(shop):
    assert "Draw first. ◆ Then" in words(shop, "**Draw first.** {ruling} Then play.")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Turn:\n• Move\n  ◦ far\n\uf0b7\tRest", "Turn:\n- Move\n  - far\n- Rest"),
        ("#Play\n\n##Setup\nDeal.", "# Play\n\n## Setup\nDeal."),
        ("![Map](my art/Map (2).png) (so)", "![Map](map.png) (so)"),
        ("![Map](my art\\Map (2).png “20”)", "![Map](map.png '20')"),
    ],
)
def test_near_markdown_prints_as_it_was_meant(shop, typed, meant):
    for name in ("my art/Map (2).png", "map.png"):
        shop.image(name)
    one, other = (rendered(saved(shop, text, paper=A6), dpi=40) for text in (typed, meant))
    assert one.tobytes() == other.tobytes()


def test_what_only_looks_like_near_markdown_is_left(shop):
    lines = ["#1 wins", "#ffaa00 is gold", "a • b", "`![a](b c.png)`"]
    assert " ".join(lines).replace("`", "") in words(shop, "\n\n".join(lines))
