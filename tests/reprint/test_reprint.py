import shutil
import subprocess
from pathlib import Path

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from cardgen._reprint.changes import changes_between
from cardgen._reprint.record import Entry
from cardgen._reprint.reprint import reprint_for
from tests.support import ROOT, need

OX, YAK = "- {name: Ox, cost: 1, art: a.png, copies: 2}\n", "- {name: Yak, cost: 2, note: x}\n"
LAYOUT = """<card padding="6" font="own.ttf"><image src="{{ card.art }}" height="9" width="9"/>
<text y="20">{{ card.name }}-{{ card.cost }} {{ '{coin}' | rich }}</text></card>"""


@pytest.fixture
def printed(shop):
    shop.image("a.png")
    shutil.copy(ROOT / "fonts/grenze/Grenze_700Bold.ttf", "own.ttf")
    shop.game(OX + YAK, LAYOUT, top="icons: {coin: two-coins}", back='<card fill="red"/>').run(
        "mark-printed"
    )
    return shop


def edit(name, old, new):
    assert old in Path(name).read_text(encoding="utf-8")
    Path(name).write_text(
        Path(name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8"
    )


def reprinted(shop, *options):
    Path("new.pdf").unlink(missing_ok=True)
    result = shop.run("pdf", *(options or ["--changed"]), "-o", "new.pdf")
    if not Path("new.pdf").exists():
        return [], result.stdout
    words = pypdf.PdfReader("new.pdf").pages[0].extract_text().split()
    return [word for word in words if word[:3] in ("Ox-", "Yak", "Elk")], result.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "cards", "taken_out"),
    [
        ("cards.yaml", "cost: 2", "cost: 3", ["Yak-3"], "1 × Yak"),
        ("cards.yaml", "copies: 2", "copies: 5", ["Ox-1"] * 3, None),
        ("cards.yaml", "copies: 2", "copies: 1", [], "1 × Ox"),
        ("cards.yaml", "Yak", "Elk", ["Elk-2"], "1 × Yak"),
        ("front.xml.j2", 'y="20"', 'y="21"', ["Ox-1", "Ox-1", "Yak-2"], "2 × Ox"),
        ("back.xml.j2", "red", "blue", ["Ox-1", "Ox-1", "Yak-2"], "1 × Yak"),
        ("game.yaml", "two-coins", "coins", ["Ox-1", "Ox-1", "Yak-2"], "1 × Yak"),
    ],
)
def test_only_what_changed_is_printed(printed, file, old, new, cards, taken_out):
    edit(file, old, new)
    found, said = reprinted(printed)
    assert found == cards
    assert taken_out in said if taken_out else "Take out" not in said


def test_new_art_and_a_new_font_count(printed):
    printed.image("a.png", color="blue")
    assert reprinted(printed)[0] == ["Ox-1"] * 2
    Path(shutil.copy(ROOT / "fonts/cinzel/Cinzel_700Bold.ttf", "other.ttf")).replace("own.ttf")
    assert len(reprinted(printed)[0]) == 3


def test_what_cannot_be_seen_does_not_count(printed, monkeypatch):
    printed.write(
        "cards.yaml",
        "# A comment\n" + YAK.replace("note: x", "note: y") + OX.replace("a.png", "b.png"),
    )
    Path("a.png").rename("b.png")
    edit("front.xml.j2", "<text", "\n  {# moved down #}\n  <text")
    monkeypatch.chdir(
        shutil.copytree(printed.folder, printed.folder.with_name(printed.folder.name + "-moved"))
    )
    cards, said = reprinted(printed)
    assert cards == [] and "Nothing has changed" in said


def test_a_card_known_by_its_content_survives_an_unprinted_change(shop):
    shop.game("- {text: hi, note: a}", '<card padding="6"><text>{{ card.text }}</text></card>').run(
        "mark-printed"
    )
    edit("cards.yaml", "note: a", "note: b")
    assert "Nothing has changed" in reprinted(shop)[1]


def test_an_edited_card_with_no_title_is_one_change(shop):
    texts = ["Name a red fruit.", "Sing like a whale.", "Hop on one leg."]
    layout = '<card padding="6"><text>{{ card.text }}</text></card>'
    shop.game("".join(f"- {{text: {text}}}\n" for text in texts), layout).run("mark-printed")
    assert shop.json("diff")["changes"] == []
    edit("cards.yaml", "a red fruit", "two red fruits")
    edit("cards.yaml", "Hop on one leg", "Whistle backwards")
    edited, added, removed = shop.json("diff")["changes"]
    assert [c["kind"] for c in (edited, added, removed)] == ["changed", "added", "removed"]
    assert edited["fields"] == [{"field": "text", "old": texts[0], "new": "Name two red fruits."}]
    assert (edited["to_print"], edited["to_take_out"]) == (1, 1)
    assert edited["was"] in Path("printed.yaml").read_text(encoding="utf-8")
    shop.run("diff", "--html", "page.html")
    assert Path("page.html").read_text(encoding="utf-8").count("data:image/jpeg") == 4


def test_a_renamed_card_is_one_change_to_people_and_two_to_scripts(printed):
    edit("cards.yaml", "Ox", "Aurochs")
    assert printed.run("diff").stdout.splitlines() == [
        "~ Aurochs (things): renamed",
        "    name: 'Ox' → 'Aurochs'",
        "Since it was printed: 2 cards to print, and 2 to take out.",
    ]
    changes = [(c["card"], c["kind"], c["was"]) for c in printed.json("diff")["changes"]]
    assert changes == [("Aurochs", "added", None), ("Ox", "removed", None)]


@pytest.mark.parametrize(
    ("old", "new", "renames"),
    [
        ({"Cook": "Heal."}, {"Chef": "Fight."}, {}),
        ({"Cook": None}, {"Diver": None}, {}),
        ({"Capitan": None}, {"Captain": None}, {"Captain": "Capitan"}),
        ({"Red gem": "1", "Axe": "1"}, {"Bow": "1", "Red gems": "1"}, {"Red gems": "Red gem"}),
    ],
)
def test_where_other_fields_cannot_tell_a_rename_needs_a_like_name(old, new, renames):
    def table(cards):
        return {
            ("d", name): Entry(1, name, {"name": name} | ({"text": text} if text else {}))
            for name, text in cards.items()
        }

    assert {c.card: c.was for c in changes_between(table(old), table(new)) if c.was} == renames


def test_the_record_is_stable_and_marks_can_be_partial(printed):
    before = Path("printed.yaml").read_text(encoding="utf-8")
    printed.write("cards.yaml", YAK + OX)
    printed.run("mark-printed")
    assert Path("printed.yaml").read_text(encoding="utf-8") == before
    edit("cards.yaml", "cost: ", "cost: 1")
    printed.run("mark-printed", "--only", "card.name == 'Ox'")
    assert reprinted(printed)[0] == ["Yak-12"]


def test_a_missing_or_newer_record_is_explained_and_kept(printed):
    edit("printed.yaml", "format: 1", "format: 2")
    assert "newer cardgen" in printed.run("mark-printed", status=1).stderr
    assert "format: 2" in Path("printed.yaml").read_text(encoding="utf-8")
    Path("printed.yaml").unlink()
    assert "mark-printed" in printed.run("pdf", "--changed", status=2).stderr


def test_a_stamp_shows_the_revision_and_moves_only_with_its_card(shop):
    layout = '<card padding="6"><text>{{ card.cost }}<br/>{{ stamp }}</text></card>'

    def stamps():
        return [frame.texts[0].text.split("\n")[1] for frame in shop.frames()]

    shop.game(OX + YAK, layout).run("mark-printed")
    ox, yak = stamps()
    assert len(ox) == 4 and f"revision: {ox}" in Path("printed.yaml").read_text(
        encoding="utf-8"
    ).replace("'", "")
    edit("cards.yaml", "cost: 2", "cost: 3")
    assert stamps()[0] == ox and stamps()[1] != yak
    assert f"stamped {yak}" in reprinted(shop)[1]


def test_a_variant_prints_alone_or_with_the_base_game(shop):
    layout = '<card padding="6"><text>{{ card.name }}-0</text></card>'
    cards = "- {name: Ox, each: 1}\n- {name: Yak, each: 0, set: winter}"
    deck = "expansion: {field: set}\ncomputed: {copies: card.each * players or 1}"
    shop.game(cards, layout, deck, "players: 2-3\npresets: {big: {players: 5}}")
    assert reprinted(shop, "--with", "winter")[0] == ["Ox-0"] * 3 + ["Yak-0"]
    assert reprinted(shop, "--with", "winter", "--alone")[0] == ["Yak-0"]
    assert reprinted(shop, "--preset", "big", "--alone")[0] == ["Ox-0"] * 2
    assert reprinted(shop, "--players", 3, "--alone")[0] == ["Ox-0"]
    shop.run("pdf", "--alone", status=2)


def test_diff_is_field_by_field(printed):
    printed.write("cards.yaml", OX.replace("cost: 1", "cost: 4") + "- {name: <script>, cost: 1}")
    said = printed.run("diff", "--html", "page.html").stdout
    assert "~ Ox (things): changed\n    cost: '1' → '4'\n" in said
    assert "+ <script> (things): added" in said and "- Yak (things): removed" in said
    assert "3 cards to print, and 3 to take out" in said
    page = Path("page.html").read_text(encoding="utf-8")
    assert (
        page.count("data:image/jpeg") == 4
        and "<script>" not in page
        and "today's layout" not in page
    )
    assert printed.json("diff")["changes"][0]["fields"] == [
        {"field": "cost", "old": "1", "new": "4"}
    ]


def test_diff_since_a_git_revision(printed):
    need(shutil.which("git"), "git is not installed")
    assert "not in a git" in printed.run("diff", "--since", "HEAD", status=2).stderr
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.com commit -qm a"):
        subprocess.run(["git", *command.split()], check=True)
    assert "Nothing has changed" in printed.run("diff", "--since", "HEAD").stdout
    printed.image("a.png", color="blue")
    assert (
        "~ Ox (things): its layout, art or a param changed"
        in printed.run("diff", "--since", "HEAD", "--html").stdout
    )
    (page,) = Path("output").glob("*/changes.html")
    assert len({part[:9999] for part in page.read_text(encoding="utf-8").split("base64,")[1:]}) == 2
    assert "no revision" in printed.run("diff", "--since", "--output=x", status=2).stderr


TABLES = st.dictionaries(
    st.tuples(st.just("d"), st.sampled_from("abcd")),
    st.builds(Entry, st.integers(1, 4), st.sampled_from("xyz"), st.just({})),
)


@given(TABLES, TABLES)
def test_printing_and_taking_out_gives_exactly_the_new_deck_with_no_waste(old, new):
    from collections import Counter

    def pile(table, copies=None):
        copies = {key: entry.copies for key, entry in table.items()} if copies is None else copies
        return Counter(table[key].revision for key, count in copies.items() for _ in range(count))

    reprint = reprint_for(old, new)
    assert pile(new, reprint.to_print) == pile(new) - pile(old)
    assert pile(old, reprint.to_take_out) == pile(old) - pile(new)


def test_an_expansion_stays_in_the_record_while_it_is_not_asked_for(shop):
    shop.game("- {name: Ox, set: base}\n- {name: Elk, set: winter}", deck="expansion: {field: set}")
    shop.run("mark-printed", "--with", "winter")
    assert "Nothing has changed" in shop.run("pdf", "--changed").stdout
    shop.run("mark-printed")
    assert "Nothing has changed" in shop.run("pdf", "--changed", "--with", "winter").stdout


def test_the_advice_marks_only_what_was_printed(printed):
    edit("cards.yaml", "cost: 2", "cost: 3")
    said = printed.run("pdf", ".", "--changed", "--only", "card.cost > 2", "--paper", "a5").stdout
    assert "`cardgen mark-printed . --only 'card.cost > 2'`" in " ".join(said.split())


def test_a_picture_linked_from_a_drawing_counts(shop):
    shop.image("a.png")
    shop.write(
        "s.svg", '<svg width="9" height="9"><image href="a.png" width="9" height="9"/></svg>'
    )
    shop.game(
        "- {name: Ox, cost: 1, art: s.svg}",
        LAYOUT.replace(' font="own.ttf"', ""),
        top="icons: {coin: two-coins}",
    ).run("mark-printed")
    assert reprinted(shop)[0] == []
    Image.new("RGB", (90, 90), "teal").save("a.png")
    assert reprinted(shop)[0] == ["Ox-1"]


def test_the_shape_counts(shop):
    shop.game("- name: Ox", '<card fill="red"/>', deck="card: {size: 40x40, shape: round}")
    shop.run("mark-printed")
    edit("game.yaml", "round", "rectangle")
    assert "1 × Ox" in shop.run("pdf", "--changed").stdout


def test_changed_cards_without_backs_need_no_fold(shop):
    shop.write("front.xml.j2", '<card padding="6"><text>{{ card.name }}</text></card>')
    shop.write(
        "game.yaml",
        "format: 1\ndecks:\n  a: {cards: [{name: Ox}], layout: front.xml.j2, back: front.xml.j2}\n"
        "  b: {cards: [{name: Yak}], layout: front.xml.j2}",
    )
    shop.run("mark-printed")
    edit("game.yaml", "Yak", "Elk")
    assert reprinted(shop, "--changed", "--sides", "fold")[0] == ["Elk"]


def test_a_stamp_is_named_only_if_the_printed_card_has_one(printed):
    edit("front.xml.j2", "{{ card.cost }}", "{{ card.cost }}: {{ stamp }}")
    assert "Take out 3 cards:\n  2 × Ox (things)\n  1 × Yak (things)\n" in reprinted(printed)[1]


def test_diff_chooses_cards_as_pdf_does_and_tokens_are_not_cards(shop):
    shop.write(
        "game.yaml",
        """
        format: 1
        decks:
          a: {cards: [{name: Ox, Hit Points: 1}, {name: Yak, Hit Points: 1}, {name: Elk}]}
          b: {cards: [{name: Oil, copies: 5}], card: {kind: token, size: 40}}
        """,
    )
    assert "Recorded 3 cards and 5 tokens in" in shop.run("mark-printed").stdout
    edit("game.yaml", "Points: 1", "Points: 2")
    edit("game.yaml", ", {name: Elk}", "")
    edit("game.yaml", "copies: 5", "copies: 6")

    def changed(*options):
        return [change["card"] for change in shop.json("diff", *options)["changes"]]

    assert changed("--deck", "a") == ["Ox", "Yak", "Elk"]
    assert changed("--deck", "b") == ["Oil"]
    assert changed("--only", "card.name == 'Yak'") == ["Yak"]
    said = shop.run("diff", "--html", "page.html").stdout
    assert "2 cards and 1 token to print, and 3 to take out" in said
    assert "    Hit Points: '1' → '2'\n" in said
    assert "<dt>Hit Points</dt>" in Path("page.html").read_text(encoding="utf-8")


def test_a_change_late_in_a_long_text_is_shown(shop):
    card = "- {name: One, text: " + "word " * 100 + "deals @ damage}"
    shop.game(card.replace("@", "2"), '<card padding="6"><text>{{ card.text }}</text></card>')
    shop.run("mark-printed", shop.folder)
    shop.write("cards.yaml", card.replace("@", "3"))
    said = shop.run("diff", shop.folder).output
    assert "deals 2 damage' → '…" in said
    assert "deals 3 damage'" in said


def test_faces_that_a_plain_pdf_has_cached_are_compared_rightly(printed):
    edit("cards.yaml", "cost: 2", "cost: 3")
    printed.run("pdf", "-o", "all.pdf")
    assert reprinted(printed)[0] == ["Yak-3"]
