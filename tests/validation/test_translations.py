import pickle

import pytest

from cardgen._core.wording import studio_words
from cardgen._faces.faces import lay_out

RICH = '<card padding="6"><text>{{ card.text | rich }}</text></card>'
TOP = "icons: {oil: water-drop}\nparams: {hand: 4, icons: {Fish: double-fish}}\n"
GLOSSARY = "glossary: {Guide: {text: Pay., also: [Guides], color: '#800000'}}"
IN_FRENCH = "glossary: {Guide: {word: Guider, also: [Guidez], text: Payez.}}"


def game(shop, english, french, overlay="", top="", layout=RICH, deck=""):
    shop.write("translations/fr.yaml", f"format: 1\n{overlay}")
    cards = f"- name: Ox\n  wants: Fish\n  text: '{english}'\n  text_fr: '{french}'"
    return shop.game(cards, layout, deck, TOP + top)


def printed(shop):
    return lay_out(shop.load(lang="fr")).faces[0].front.texts[0]


@pytest.mark.parametrize(
    ("overlay", "bold"),
    [(IN_FRENCH, ["Guider", "Guidez"]), ("strings: {Guide: Guider, Pay.: Payez.}", ["Guider"])],
)
def test_only_the_translated_keywords_are_styled(shop, overlay, bold):
    game(shop, "Guide", "Guider, Guidez, Guide, Guides", overlay, GLOSSARY)
    runs = [run for run in printed(shop).runs if run.font.file.weight == 700]
    assert [(run.text, str(run.color)) for run in runs] == [(word, "#800000") for word in bold]


def test_each_language_is_checked_against_its_own_keywords(shop):
    assert game(shop, "Guide it", "Guidez ça", IN_FRENCH, GLOSSARY).findings() == []
    game(shop, "Guide it", "Guidre ça", IN_FRENCH, GLOSSARY)
    finding = shop.only_finding("misspelled-keyword", "cards.yaml:4")
    assert finding.message == "in fr, 'Guidre' is nearly the keyword 'Guider'"
    assert "translations/fr.yaml" in finding.hint
    game(shop, "Guide it", "", IN_FRENCH, GLOSSARY).only_finding("missing-translation")


def test_a_layout_lists_the_translated_glossary_and_looks_up_either_word(shop):
    layout = """<card><text>{{ game.glossary }} {{ game.glossary.Guide }}
        {{ "Guide" | translate }} {{ "Guide" in game.glossary }}</text></card>"""
    game(shop, "a", "b", IN_FRENCH, GLOSSARY, layout)
    assert printed(shop).text == "Guider: Payez. Payez. Guider true"


@pytest.mark.parametrize(
    ("overlay", "code", "place", "words"),
    [
        ("", "missing-translation", "game.yaml:8", "fr for 'Guide'"),
        ("glossary: {Guide: {word: Guider}}", "missing-translation", None, "the text of 'Guide'"),
        (IN_FRENCH[:-1] + ", Giude: {word: x}}", "unknown-key", "translations/fr.yaml:2", "Giude"),
        (IN_FRENCH.replace("also", "color"), "unknown-key", "translations/fr.yaml:2", "'color'"),
        ("glossary: {Guide: x}\nstrings: {Guide: y, Pay.: z}", "bad-setting", None, "word or its"),
    ],
)
def test_faults_in_a_translated_glossary(shop, overlay, code, place, words):
    assert words in game(shop, "a", "b", overlay, GLOSSARY).only_finding(code, place).message


@pytest.mark.parametrize(
    ("english", "french", "words"),
    [
        ("Pay {oil:0}", "Payez {oil:5}", "has {oil:5} where the source has {oil:0}"),
        ("Pay {oil}{oil}", "Payez {oil}", "leaves out {oil}"),
        ("Pay", "Payez {oil}", "adds {oil}"),
        ("Draw {params.hand}", "Piochez 4", "leaves out {params.hand}"),
        ("A {card.name}", "Un {card.wants}", "has {card.wants} where the source has {card.name}"),
        ("Draw 2 of 5", "Piochez 3 sur 5", "has 3 where the source has 2"),
        ("Pay OIL", "Payez", "leaves out {oil}"),
    ],
)
def test_a_translation_that_says_something_else(shop, english, french, words):
    game(shop, english, french, deck="replace: {OIL: '{oil}'}")
    assert shop.only_finding("translation-mismatch", "cards.yaml:4", "Ox").message.endswith(words)


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("{oil:1} for {oil:2}", "{oil:2} contre {oil:1}"),
        ("Draw a card, then 2", "Piochez 1 carte, puis 2"),
        ("Draw 2", "Piochez-en deux"),
        ("1,000 and 1.5", "1000 et 1,5"),
        ("{card.name} eats. {card.name} rests", "{card.Name} mange. Il dort"),
        ("{oil:all}", "{oil:tout}"),
    ],
)
def test_a_faithful_translation_raises_nothing(shop, english, french):
    assert [f for f in game(shop, english, french).findings() if "transl" in f.code] == []


def test_a_wrong_string_is_told_once_at_its_line(shop):
    shop.write("translations/fr.yaml", "format: 1\nstrings:\n  Draw 2: Tirez 3\n  Age 8: Âge 9")
    shop.game("- {name: a, steps: [Draw 2]}\n- {name: b, steps: [Draw 2]}", deck="translate: steps")
    found = [(f.code, f.line, f.card, f.shared_with) for f in shop.findings()]
    code = "translation-mismatch"
    assert found == [(code, 3, "a", (("things", "b"),)), (code, 4, None, ())]


@pytest.mark.parametrize("deck", ["", "translate: [wants]"])
def test_a_quoted_value_is_translated_once(shop, deck):
    strings = "strings: {Fish: Poisson, Poisson: Loi}"
    game(shop, "{card.name} has {card.wants}", "{card.name} a {card.wants}", strings, deck=deck)
    assert (printed(shop).text, shop.findings()) == ("Ox a Poisson", [])


def test_a_translation_is_still_known_as_one_in_another_process(shop):
    game(shop, "a", "b", "strings: {Fish: Poisson}", deck="translate: [wants]")
    assert pickle.loads(pickle.dumps(shop.load(lang="fr").cards[0]["wants"])).source == "Fish"


def test_a_look_up_by_a_translated_field_is_explained(shop):
    layout = '<card>\n<icon name="{{ params.icons[card.wants] }}"/></card>'
    game(shop, "a", "b", "strings: {Fish: Poisson}", layout=layout, deck="translate: [wants]")
    finding = shop.only_finding("unknown-name", "front.xml.j2:2", "Ox")
    assert finding.message == "in fr, the table params.icons has no 'Poisson'"
    assert "translation of 'Fish'" in finding.hint and "`translate`" in finding.hint


def test_empty_cells_are_one_warning_that_names_their_column(shop):
    shop.write("cards.csv", "id,Card Name,Card Name (FR)\n1,Ox,Bœuf\n2,Yak,\n3,Elk,\n4,Cow,\n")
    deck = "{cards: cards.csv, silence: [missing-translation: ['2']]}"
    shop.write("game.yaml", f"format: 1\ndecks: {{things: {deck}}}")
    finding = shop.only_finding("missing-translation", "cards.csv:4", "3")
    assert finding.message == "'Card Name' has no translation into fr on 2 cards: 'Elk', 'Cow'"
    assert (finding.hint, finding.shared_with) == ("Fill in 'Card Name (FR)'.", (("things", "4"),))


@pytest.mark.parametrize(
    ("card", "overlay", "deck", "hint"),
    [
        ("Name: Ox, Name (DE): Ochse", "", "", "Add a column 'Name (FR)'."),
        ("name: Ox", "", "translate: name", "Add it under strings in translations/fr.yaml."),
        (
            "name: Ox}\n- {name: Elk",
            "cards: {things: {Elk: {name: Élan}}}",
            "",
            "Add it under cards in translations/fr.yaml.",
        ),
    ],
)
def test_the_advice_follows_how_the_field_is_translated(shop, card, overlay, deck, hint):
    shop.write("translations/fr.yaml", f"format: 1\n{overlay}")
    assert shop.game(f"- {{{card}}}", deck=deck).only_finding("missing-translation").hint == hint


@pytest.mark.parametrize(
    ("layout", "top"),
    [
        ("<card padding='9'><text>{{ 'Cost' | translate }}</text></card>", ""),
        ("<card/>", "glossary: {Ox: Big}"),
    ],
)
def test_the_studio_is_sent_to_its_own_list_of_words_and_not_to_a_file(shop, layout, top):
    shop.game("- {name: Ox, name_fr: Boeuf}", layout, top=top)
    hint = shop.only_finding("missing-translation").hint
    assert "fr.yaml" in hint and studio_words(hint).endswith("then Other words.")
