"""What the page is told of a game, and the cards that are drawn ahead of the whole check."""

import gc
import threading
import weakref
from pathlib import Path

import pytest

from cardgen._faces.maker import FaceMaker
from cardgen._studio.changes.files import WriteText
from cardgen._studio.live import checking
from cardgen._studio.live.state import news_since
from tests.editing import edit, setting, undo

MANY = "".join(f"- {{name: C{n}, text: x}}\n" for n in range(30))
LAYOUT = """{% import "parts.xml.j2" as parts %}<card padding="6">{{ parts.dot() }}
<text size="14" min-size="5" max-lines="1" same-size="a">{{ card.text }}</text></card>"""
PARTS = '{% macro dot() %}<box width="5" height="5" fill="red"/>{% endmacro %}'


def settled(game):
    game.checked()
    return game.state


def wait_until(game, holds):
    with game.board.change:
        assert game.board.change.wait_for(lambda: holds(game.state), 60)
        return game.state


def test_a_card_has_what_filters_search_and_editors_need(shop, open_game):
    shop.game(
        """
        - {name: Ox, copies: 0, tags: [a, b], swap: 2 wood = 1 ore, text: &t "**Big** ox"}
        - {name: Yak, tags: [], swap: 1 ore = 1 gem, text: *t, name_fr: Yack}
        """,
        deck="fields: {swap: trade}\ncomputed: {size: card.tags | length}",
    )
    game = open_game()
    game.set_language("fr")
    state = settled(game)
    ox, yak = state.cards.values()
    assert (ox.copies, ox.values["text"], ox.values["size"]) == (0, "**Big** ox", "2")
    assert (ox.terms["tags"], ox.terms["swap"]) == (["a", "b"], ["wood", "ore"])
    assert "Big ox" in ox.search and "Yack" in yak.search and "Yak" in yak.search
    assert (yak.values["name"], yak.title) == ("Yak", "Yack")
    assert "anchor" in ox.locks["text"] and "formula" in ox.locks["size"]
    assert list(yak.locks) == ["size"] and list(state.faces) == state.order
    swap = next(field for field in state.decks[0].fields if field.key == "swap")
    assert (swap.type, swap.choices) == ("trade", ["gem", "ore", "wood"])


def test_news_of_an_edit_holds_only_that_card(shop, open_game):
    shop.game(MANY, "<card><text>{{ card.text }}</text></card>")
    before = settled(game := open_game())
    edit(game, *setting(game, "things/C7", text="y"))
    news = news_since(before, settled(game))
    assert [*news.cards] == [*news.faces] == ["things/C7"]
    assert not (news.whole or news.order or news.decks or news.summary)


def test_broken_files_leave_the_last_cards_until_they_are_mended(shop, open_game):
    shop.game()
    good = settled(game := open_game())
    shop.write("cards.yaml", "- name: [One")
    state = wait_until(game, lambda state: state.summary.broken and not state.checking)
    assert (state.cards, state.faces) == (good.cards, good.faces)
    assert [(f.code, f.place.file) for f in state.findings] == [("yaml-syntax", "cards.yaml")]
    edit(game, WriteText("cards.yaml", "- name: [One", "- name: One"))
    assert not settled(game).summary.broken


def test_a_game_that_is_broken_from_the_start_opens(shop, open_game):
    shop.write("game.yaml", "format: [1")
    state = settled(open_game())
    assert state.summary.broken and state.findings[0].place.shown == "game.yaml:1"


@pytest.fixture
def made(monkeypatch):
    """The cards that this thread lays out."""
    cards, make, thread = [], FaceMaker._begun, threading.current_thread()

    def noting(maker, card, caps):
        cards.extend([card.id] * (threading.current_thread() is thread))
        return make(maker, card, caps)

    monkeypatch.setattr(FaceMaker, "_begun", noting)
    return cards


@pytest.mark.parametrize("what", ["value", "layout", "macro"])
def test_a_draft_lays_out_one_card_and_is_what_saving_gives(shop, open_game, made, what):
    shop.game(MANY + f"- {{name: Long, text: {'word ' * 9}}}", LAYOUT).write("parts.xml.j2", PARTS)
    old = settled(game := open_game()).faces["things/C7"]
    values, change = {}, WriteText("front.xml.j2", LAYOUT, LAYOUT.replace('g="6"', 'g="2"'))
    if what == "macro":
        change = WriteText("parts.xml.j2", PARTS, PARTS.replace("red", "blue"))
    elif what == "value":
        values, (change,) = {("text",): "y"}, setting(game, "things/C7", text="y")
    with game.draft("things/C7", values, [] if values else [change]) as draft:
        face = game.images.face(draft.parts)
    assert set(made) <= {"C7", "Long"} and Path("front.xml.j2").read_text() == LAYOUT
    with game.draft("things/C7") as draft:
        assert game.images.face(draft.parts) == old != face
    edit(game, change)
    assert settled(game).faces["things/C7"] == face
    undo(game)
    assert settled(game).faces["things/C7"] == old


def test_visible_cards_and_drafts_come_before_a_check_which_an_edit_breaks_off(
    shop, open_game, monkeypatch
):
    shop.game(MANY, "<card><text>{{ card.name }}</text></card>")
    old = settled(game := open_game()).faces
    started, may_go, finished = threading.Event(), threading.Event(), []

    def held(*arguments, snapshot=checking.Snapshot):
        started.set()
        assert may_go.wait(60)
        finished.append(snapshot(*arguments))
        return finished[-1]

    monkeypatch.setattr(checking, "Snapshot", held)
    game.checker.show_first(["things/C20"])
    text = Path("front.xml.j2").read_text()
    edit(game, WriteText("front.xml.j2", text, text.replace("<card", '<card fill="pink"')))
    assert started.wait(60)
    assert [key for key in old if game.state.faces[key] != old[key]] == ["things/C20"]
    with game.draft("things/C3") as draft:
        assert game.images.face(draft.parts) != old["things/C3"]
    edit(game, *setting(game, "things/C1", name="New"))
    may_go.set()
    assert game.checked().game.cards[1].id == "New" and len(finished) == 1


def test_the_checker_leaves_a_finished_checks_pipeline_to_the_desk(shop, open_game, monkeypatch):
    shop.game("- {name: Axe}\n- {name: Spare, copies: 0}")
    game = open_game()
    snapshot, faces, drawn = game.checked(), game.state.faces, []
    pipeline = snapshot.report.laid_out.pipeline
    one_card = pipeline.one_card
    monkeypatch.setattr(pipeline, "one_card", lambda card: drawn.append(card) or one_card(card))
    shop.write("cards.yaml", "- {name: [")
    game.reload()
    assert game.checked() is snapshot and game.state.faces == faces
    assert drawn == []


def test_an_old_reading_is_freed_though_it_looked_for_a_picture_in_vain(shop, open_game):
    shop.game("- {name: Ox, art: ox.png}\n- {name: Yak, art: yak}")
    game = open_game()
    edit(game, *setting(game, "things/Ox", text="a"))
    old = weakref.ref(game.reading)
    for text in "bc":
        edit(game, *setting(game, "things/Ox", text=text))
        game.checked()
    gc.collect()
    assert old() is None
