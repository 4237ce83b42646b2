"""A param, an icon or a part of the theme is renamed wherever it is used."""

import pytest

from cardgen._studio.changes.columns import RenameColumn
from cardgen._studio.changes.decks import RenameDeck
from cardgen._studio.changes.setting_names import RenameSetting
from cardgen._studio.editing import Refusal
from tests.editing import edit, files, undo

GAME = """format: 1
players: 2
params: {hand: 3, handy: 1}
presets: {big: {params: {hand: 1}}}
icons: {coin: two-coins}
theme:
  colors: {colour_1: teal}
  fonts: {own: Cinzel}
  weights: {own: bold}
  emblems: {Ox: coin}
decks:
  beasts:
    cards: [cards.csv, more.yaml, {name: Yak, text: "{coin:2} {params.hand}"}]
    layout: front.xml.j2
rules:
  - check: beasts.count >= params.hand * params.handy
"""
LAYOUT = """<card padding="8" fill="{{ theme.colors.colour_1.pale }}">
  <text height="20" font="{{ theme.fonts.own }}" weight="{{ theme.weights['own'] }}">
    {{ card.text | rich }} {{ params['hand'] }} params.hand {{ "{coin}" | rich }}</text>
  <icon y="30" width="8" height="8" name="coin" id="coin"/>
</card>"""


@pytest.fixture
def game(shop, open_game):
    shop.write("game.yaml", GAME)
    shop.write("front.xml.j2", LAYOUT)
    shop.write("cards.csv", "name,text\nOx,A coin: {Coin} {coin:params.hand} \\{coin}\n")
    shop.write("more.yaml", "- {name: Ant, text: 'Draw {params.hand}, not {params.handy}.'}\n")
    shop.write("rulebook.md", "# Rules\n\nDraw {2 * params.hand} for a {coin}.\n")
    shop.write(
        "translations/fr.yaml",
        "format: 1\nstrings:\n  'Draw {params.hand}, not {params.handy}.': "
        "'Tirez {params.hand}, pas {params.handy}.'\n",
    )
    return open_game()


@pytest.mark.parametrize(
    ("path", "name", "changed"),
    [
        (
            ["params", "hand"],
            "Hand size",
            {
                "game.yaml": ["{Hand size: 1}", "{params.hand_size}", "hand_size * params.handy"],
                "front.xml.j2": ["{{ params['hand_size'] }} params.hand "],
                "cards.csv": ["{coin:params.hand_size}"],
                "more.yaml": ["{params.hand_size}, not {params.handy}"],
                "rulebook.md": ["{2 * params.hand_size}"],
                "translations/fr.yaml": ["Draw {params.hand_size}", "Tirez {params.hand_size}"],
            },
        ),
        (
            ["icons", "coin"],
            "gold",
            {
                "game.yaml": ["{gold: two-coins}", "{Ox: gold}", "{gold:2}"],
                "front.xml.j2": ['"{gold}" | rich', 'name="gold" id="coin"'],
                "cards.csv": ["A coin: {gold} {gold:params.hand} \\{coin}"],
                "rulebook.md": ["for a {gold}."],
            },
        ),
        (
            ["theme", "colors", "colour_1"],
            "Sea green",
            {"front.xml.j2": ["theme.colors.sea_green.pale"]},
        ),
        (
            ["theme", "fonts", "own"],
            "runes",
            {"game.yaml": ["{runes: bold}"], "front.xml.j2": ["fonts.runes", "weights['runes']"]},
        ),
    ],
)
def test_its_uses_follow_and_every_card_looks_as_it_did(shop, game, path, name, changed):
    game.checked()
    before, faces, codes = files(shop), game.state.faces, [f.code for f in game.state.findings]
    assert not any(face.failed for face in faces.values())
    edit(game, RenameSetting(path, name))
    game.checked()
    for file, parts in changed.items():
        text = (shop.folder / file).read_text("utf-8")
        assert [part for part in parts if part not in text] == [], text
    assert (game.state.faces, [f.code for f in game.state.findings]) == (faces, codes)
    undo(game)
    assert files(shop) == before


@pytest.mark.parametrize(
    ("path", "name", "why"),
    [
        (["theme", "colors", "colour_1"], "Paper", "name is fixed"),
        (["params", "hand"], "a, b", "cannot hold"),
        (["params", "hand"], "handy", "already"),
    ],
)
def test_a_name_that_would_change_cards_is_refused(shop, game, path, name, why):
    before = files(shop)
    with pytest.raises(Refusal, match=why):
        edit(game, RenameSetting(path, name))
    assert files(shop) == before


@pytest.mark.parametrize(
    ("file", "deck"),
    [
        ("front.xml", "layout: front.xml"),
        ("templates/default.xml.j2", ""),
        ("templates/box/front.xml.j2", ""),
        ("setup.xml.j2", ""),
    ],
)
def test_a_new_name_reaches_every_layout_that_the_game_draws(shop, open_game, file, deck):
    decks = f"decks: {{things: {{cards: [{{name: Ox, cost: 1}}], {deck}}}}}"
    shop.write("game.yaml", f"format: 1\nparams: {{hand: 3}}\n{decks}")
    shop.write("rulebook.md", "# Rules\n\n![The table](setup.xml.j2)")
    words = "<card><text>{{{{ params.{} }}}} {{{{ {}.sum('{}') }}}}</text></card>".format
    path, game = shop.write(file, words("hand", "decks.things", "cost")), open_game()
    edit(game, RenameSetting(["params", "hand"], "held"))
    edit(game, RenameColumn("things", "cost", "price"))
    edit(game, RenameDeck("things", "goods"))
    assert path.read_text("utf-8") == words("held", "decks.goods", "price")
