import pypdf
import pytest

from tests.support import numbered

TEXT = (
    '<card padding="6"><text height="8">{{ "Cost" | translate }}: {{ card.name }} {{ '
    "card.text }}</text></card>"
)


def listed(shop, *options):
    return [(card["id"], card["copies"]) for card in shop.json("list", *options)["cards"]]


def test_expansions_are_left_out_until_asked_for(shop):
    cards = "- {name: a}\n- {name: b, set: winter}\n- {name: c, set: sea}\n- {name: d, set: Base}"
    shop.game(cards, deck="expansion: {field: set}", top="presets: {cold: {with: winter}}")
    assert listed(shop) == [("a", 1), ("d", 1)]
    assert (
        listed(shop, "--with", "winter")
        == listed(shop, "--preset", "cold")
        == [("a", 1), ("b", 1), ("d", 1)]
    )
    assert len(listed(shop, "--with", "all")) == 4
    assert "--with: winter (1 card), sea (1 card)" in shop.run("list").stdout
    assert "'winter'" in shop.run("list", "--with", "wintr", status=2).stderr


def test_a_whole_deck_can_be_an_expansion(shop):
    shop.game(numbered(2), deck="expansion: winter")
    assert (len(listed(shop)), len(listed(shop, "--with", "winter"))) == (0, 2)


def test_an_expansions_tokens_are_not_counted_as_cards(shop):
    shop.game(numbered(2), deck="expansion: winter", top="card: {size: 20x20, shape: round}")
    assert "--with: winter (2 tokens)" in shop.run("list").stdout


def test_copies_follow_the_player_count(shop):
    deck = "computed: {copies: card.each * players}\nwhere: players >= card.least"
    shop.game(
        "- {name: a, each: 2, least: 1}\n- {name: b, each: 1, least: 4}",
        deck=deck,
        top="players: 2-5",
    )
    assert listed(shop) == [("a", 10), ("b", 5)]
    assert listed(shop, "--players", 3) == [("a", 6)]
    assert "2 to 5" in shop.run("list", "--players", 9, status=2).stderr


def names(shop, *options):
    return [(card["id"], card["fields"]["name"]) for card in shop.json("list", *options)["cards"]]


@pytest.mark.parametrize("heading", ["name_fr", "Name FR", "name (fr)", "name-fr"])
def test_columns_translate_and_ids_stay(shop, heading):
    shop.write("cards.csv", f"name,{heading}\nSword,Épée\n")
    assert names(shop, "cards.csv", "--lang", "FR") == [("Sword", "Épée")]
    assert names(shop, "cards.csv") == [("Sword", "Sword")]
    assert shop.json("validate", "cards.csv")["findings"] == []
    shop.run("pdf", "cards.csv", "-o", "a.pdf")
    assert "Épée" not in pypdf.PdfReader("a.pdf").pages[0].extract_text()
    assert "It has: fr." in shop.run("list", "cards.csv", "--lang", "de", status=2).stderr


@pytest.fixture
def french(shop):
    shop.write(
        "translations/fr.yaml",
        """
        format: 1
        title: Marché
        strings:
          Cost: Coût
          Draw: Piochez
        cards:
          things:
            Sword: {name: Épée}
            Axe: {name: Hache}
        """,
    )
    rule = "rules: [{count: things, where: card.name == 'Sword', exactly: 1}]"
    return shop.game("- {name: Sword, text: Draw}\n- {name: Axe}", TEXT, "translate: [text]", rule)


def edit(shop, name, old, new):
    shop.write(name, (shop.folder / name).read_text(encoding="utf-8").replace(old, new))


def test_an_overlay_translates_cards_strings_and_the_layout(french):
    from cardgen._faces.faces import lay_out

    game = french.load(lang="fr")
    assert [each.front.texts[0].text for each in lay_out(game).faces] == [
        "Coût: Épée Piochez",
        "Coût: Hache",
    ]
    assert (game.title, french.findings()) == ("Marché", [])
    french.run("pdf", "--lang", "fr")
    assert len(list(french.folder.glob("output/*/fr/*.pdf"))) == 1


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ("Axe: {name: Hache}", "", "missing-translation", "cards.yaml:2"),
        ("Draw: Piochez", "", "missing-translation", "cards.yaml:1"),
        ("Cost: Coût", "", "missing-translation", "front.xml.j2:1"),
        ("Hache", "Hache très longue " * 12, "overflow", "translations/fr.yaml:9"),
        ("Hache}", "Hache}\n    Ax: {name: x}", "unknown-card", "translations/fr.yaml:10"),
        ("Hache}", "Hache, nmae: x}", "unknown-field", "translations/fr.yaml:9"),
    ],
)
def test_validate_checks_every_language(french, old, new, code, place):
    edit(french, "translations/fr.yaml", old, new)
    assert "fr" in french.only_finding(code, place).message
    french.run("pdf")


def test_a_card_that_is_another_s_back_is_found_by_its_source_name(shop):
    cards = "- {id: a, name: Axe, name_fr: Hache, other: Bow}\n- {id: b, name: Bow, name_fr: Arc}"
    assert shop.game(cards, deck="back: {card: other}").findings() == []
