"""After an edit to any kind of input, faces from a warm cache equal those made afresh."""

import gc
import shutil
import weakref
from dataclasses import replace

import pytest

import cardgen
from cardgen._assets.font_files import faces_of
from cardgen._faces.cache import FaceCache
from cardgen._faces.drafts import DraftPipeline
from cardgen._faces.maker import FaceMaker
from cardgen._files.folders import BUNDLED
from cardgen._paint.raster import rasterize
from cardgen._validation.pipeline import inspect
from tests.assets import sample_fonts
from tests.support import mm

FILES = {
    "game.yaml": """
        format: 1
        params: {hand: 4}
        theme: {types: {Ant: coral}}
        icons: {coin: two-coins}
        glossary: {Haste: {text: Acts at once., color: red}}
        decks:
          d: {cards: cards.yaml, layout: {field: form}, back: back.j2, card: {safe: 3}}
        """,
    "cards.yaml": """
        - {name: Ant, form: child.j2, art: a.png, text: 'Pay {coin}. Haste.'}
        - {name: Bee, form: child.j2, art: b.png, text: Fly}
        - {name: Cat, form: count.j2}
        - {name: Doe, form: plain.j2}
        - {name: Elk, form: lost.j2}
        """,
    "parent.j2": '<card padding="6" fill="ivory">{% block all %}{% endblock %}</card>',
    "macros.j2": '{% macro dot() %}<box y="70" width="5" height="5" fill="teal"/>{% endmacro %}',
    "child.j2": """
        {% extends "parent.j2" %}{% from "macros.j2" import dot %}{% block all %}
        <image src="{{ card.art }}" height="20"/><icon name="ring.svg" y="60" width="6"/>
        <text y="22" size="14" min-size="6" max-lines="1" same-size="n">{{ card.name }}</text>
        <text y="40">{{ card.text | rich }} {{ params.hand }}</text>{{ dot() }}{% endblock %}
        """,
    "count.j2": '<card padding="6"><text>{{ number }} of {{ deck.count }}</text></card>',
    "plain.j2": '<card padding="6"><text font="own.ttf">{{ card.name }}</text></card>',
    "lost.j2": '<card padding="6"><image src="c.png" height="20"/></card>',
    "back.j2": '<card fill="navy" stroke="{{ theme.types.Ant }}" stroke-width="3"/>',
    "ring.svg": '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="red"/></svg>',
    "translations/fr.yaml": "format: 1\ncards: {d: {Bee: {text: Vole}}}",
}
ALL = "Ant Bee Cat Doe Elk"
LONG = "Ant" * 9


def replacing(name, old, new):
    return lambda shop: shop.write(name, (shop.folder / name).read_text().replace(old, new))


def own_font(family):
    font = min((BUNDLED / "fonts" / family).glob("*.ttf"))
    return lambda shop: shutil.copyfile(font, shop.folder / "own.ttf")


EDITS = {
    "data": (replacing("cards.yaml", "Pay", "Take"), "Ant"),
    "a name that shrinks its group": (replacing("cards.yaml", "Ant", LONG), f"{LONG} Bee"),
    "a card's copies": (replacing("cards.yaml", "Doe,", "Doe, copies: 2,"), ALL),
    "a card before the others": (
        replacing("cards.yaml", "- {name: Ant", "- {name: Asp, form: plain.j2}\n- {name: Ant"),
        "Asp Cat Elk",
    ),
    "layout": (replacing("child.j2", 'y="40"', 'y="45"'), ALL),
    "parent layout": (replacing("parent.j2", "ivory", "azure"), ALL),
    "macro": (replacing("macros.j2", "teal", "plum"), ALL),
    "back": (replacing("back.j2", "navy", "gray"), ALL),
    "param": (replacing("game.yaml", "hand: 4", "hand: 5"), ALL),
    "theme": (replacing("game.yaml", "coral", "khaki"), ALL),
    "safe zone": (replacing("game.yaml", "safe: 3", "safe: 9"), ALL),
    "glossary": (replacing("game.yaml", "color: red", "color: blue"), ALL),
    "picture": (lambda shop: shop.image("a.png", color="blue"), "Ant"),
    "a picture that goes": (lambda shop: (shop.folder / "b.png").unlink(), "Bee"),
    "a picture that comes": (lambda shop: shop.image("c.png"), "Elk"),
    "font": (own_font("young-serif"), ALL),
    "icon file": (replacing("ring.svg", "red", "tan"), "Ant Bee"),
    "icon name": (replacing("game.yaml", "two-coins", "acorn"), ALL),
    "translation": (replacing("translations/fr.yaml", "Vole", "Pique"), "Bee"),
}


@pytest.fixture
def made(shop, monkeypatch):
    """The ids of the cards whose faces have been made, and not taken from the cache."""
    for name, text in FILES.items():
        shop.write(name, text)
    shop.image("a.png"), shop.image("b.png"), own_font("limelight")(shop)
    ids, make = set(), FaceMaker._begun
    monkeypatch.setattr(FaceMaker, "_begun", lambda *args: ids.add(args[1].id) or make(*args))
    return ids


def result(cache):
    report = inspect(cardgen.load(".", lang="fr", force=True), cache=cache)
    faces = report.laid_out.faces
    images = rasterize([frame for each in faces for frame in each.frames], 40, 0)
    return report.findings, [each.revision for each in faces], [i.tobytes() for i in images]


@pytest.mark.parametrize("kind", EDITS)
def test_warm_equals_cold_and_only_what_the_edit_can_touch_is_made_again(shop, made, kind):
    cache, (edit, touched) = FaceCache(), EDITS[kind]
    before = result(cache)
    edit(shop)
    made.clear()
    warm = result(cache)
    assert made == set(touched.split())
    assert warm == result(None) != before


LINKED = {
    "game.yaml": """
        format: 1
        decks:
          items: {cards: items.yaml, layout: item.j2}
          quests: {cards: quests.yaml, layout: quest.j2}
        """,
    "items.yaml": """
        - {name: Silk, art: a.png, text: Soft and light}
        - {name: Wool, art: b.png, text: Warm}
        """,
    "quests.yaml": """
        - {name: Errand, wants: Silk}
        - {name: Saga, wants: Errand}
        - {name: Riddle, wants: Gold}
        - {name: Rest}
        """,
    "item.j2": """
        <card padding="6"><image src="{{ card.art }}" height="20"/>
        <text y="22" size="14" min-size="6" max-lines="1" same-size="n">{{ card.name }}</text>
        <text y="40" width="25" max-lines="1" overflow="cards">{{ card.text }}</text>
        <text y="60">{{ number }}: {{ part }} of {{ parts }}</text></card>
        """,
    "quest.j2": '<card padding="6"><face card="{{ card.wants }}"/></card>',
    "translations/fr.yaml": "format: 1",
}
SHOWING = "Silk Errand Saga"
# The hint on Riddle's unknown card lists the names that there are, so it follows them.
LINKED_EDITS = {
    "a text that takes another card": (replacing("items.yaml", "light", "light " * 4), SHOWING),
    "a card that none shows": (replacing("items.yaml", "Warm", "Thick"), "Wool"),
    "the shown card's picture": (lambda shop: shop.image("a.png", color="blue"), SHOWING),
    "the shown card's number": (
        replacing("items.yaml", "- {name: Silk", "- {name: Flax, art: b.png}\n- {name: Silk"),
        f"Flax Wool Riddle {SHOWING}",
    ),
    "the shown card's group": (
        replacing("items.yaml", "Wool", "Wool" * 7),
        f"{'Wool' * 7} Riddle {SHOWING}",
    ),
    "a shown card that comes": (replacing("items.yaml", "Wool", "Gold"), "Gold Riddle"),
    "a shown card that goes": (replacing("items.yaml", "Silk", "Lace"), "Lace Errand Saga Riddle"),
    "what a shown card shows": (replacing("quests.yaml", "Silk", "Wool"), "Errand Saga"),
    "a loop": (replacing("quests.yaml", "Silk", "Saga"), "Errand Saga"),
    "the shown card's layout": (
        replacing("item.j2", 'y="60"', 'y="65"'),
        f"Wool Riddle Rest {SHOWING}",
    ),
}


@pytest.mark.parametrize("kind", LINKED_EDITS)
def test_the_cache_follows_further_cards_and_shown_faces(shop, made, kind):
    for name, text in LINKED.items():
        shop.write(name, text)
    cache, (edit, touched) = FaceCache(), LINKED_EDITS[kind]
    before = result(cache)
    edit(shop)
    made.clear()
    warm = result(cache)
    assert made == set(touched.split())
    assert warm == result(None) != before


def test_with_nothing_changed_nothing_is_made(made):
    cache = FaceCache()
    cold = result(cache)
    assert made == set(ALL.split())
    made.clear()
    assert result(cache) == cold
    assert not made


def test_a_font_taken_off_the_computer_does_not_stop_the_next_check(shop, monkeypatch):
    font = min((BUNDLED / "fonts" / "limelight").glob("*.ttf"))
    installed = [replace(faces_of(font)[0], path=shop.write("installed.bin", ""))]
    monkeypatch.setattr("cardgen._faces.inputs.system_fonts", lambda: installed)
    shop.game(layout='<card padding="6"><text font="No Such Font">A</text></card>')
    before = shop.findings()
    installed[0].path.unlink()
    assert shop.findings() == before != []


def test_a_fault_is_placed_though_its_layout_has_no_file_yet(shop):
    game = shop.game().load()
    (shop.folder / "front.xml.j2").unlink()
    pipeline = DraftPipeline(game, ())
    pipeline.use_layouts({shop.folder / "front.xml.j2": '<card><image src="gone.png"/></card>'})
    assert [f.code for f in pipeline.one_card(game.cards[0]).findings] == ["missing-image"]


def test_a_shown_face_follows_a_font_that_is_put_on_the_computer(shop, monkeypatch):
    for name, text in LINKED.items():
        shop.write(name, text)
    shop.write("item.j2", '<card padding="6"><text font="Sample" size="30">A</text></card>')
    installed, cache = [], FaceCache()
    for module in ("cardgen._faces.inputs", "cardgen._assets.fonts"):
        monkeypatch.setattr(f"{module}.system_fonts", lambda: installed)
    before = result(cache)
    sample_fonts.variable(str(font := shop.folder / "elsewhere.bin"))
    installed += faces_of(font)
    assert result(cache) == result(None) != before


def test_a_long_drag_does_not_keep_every_draft(shop, monkeypatch):
    monkeypatch.setattr("cardgen._faces.drafts._DRAFTS_A_MAKER", 4)
    game = shop.game().load()
    pipeline, frames = DraftPipeline(game, ()), weakref.WeakSet()
    for x in range(10):
        pipeline.use_layouts({shop.folder / "front.xml.j2": f'<card><text x="{x}">A</text></card>'})
        frames.add(front := pipeline.one_card(game.cards[0]).faces[0].front)
        assert mm(front.texts[0].box.x) == (x,)
    gc.collect()
    assert len(frames) <= 4
