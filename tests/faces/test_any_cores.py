"""Nothing but the time may show where, or in what order, the faces were made."""

import pickle
from pathlib import Path

import pytest

import cardgen
from cardgen._core import limits
from cardgen._faces import faces
from cardgen._faces.maker import FaceMaker
from cardgen._workers import pool

FRONT = """<card fill="ivory" padding="6"><image src="{{ card.art }}" height="20"/>
<text y="22" height="12" size="{{ card.size }}" font="Cinzel">{{ card.text | rich }}</text>
<text y="40" size="12" min-size="6" max-lines="1" same-size="name">{{ card.name }}</text>
<icon name="ring.svg" y="50" width="6"/><text y="60" role="decoration">{{ stamp }}</text></card>"""
RING = '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="3" fill="none" stroke="red"/></svg>'


@pytest.fixture
def game(shop):
    """It has more overflows than get advice, and more missing pictures than get a suggestion."""
    shop.image("art/fox.png", (600, 400))
    shop.image("b.png", (50, 70))
    shop.write("ring.svg", RING)
    rows = []
    for n in range(56):
        text = "Far too long. " * (30 + n) if n % 2 else f"**Офис** {{two-coins:{n % 7}}} office"
        art = "FOX.png" if n % 2 else f"fox{chr(97 + n // 2 % 26)}.png"
        name = f"C{n}" + " and so on" * 4 * (n == 40)
        rows.append(f"- {{name: {name}, size: {5 + n % 5}, art: {art}, text: '{text}', b: b.png}}")
    shop.write("cards.yaml", "\n".join(rows))
    shop.write("a.j2", FRONT)
    deck = "{cards: cards.yaml, layout: a.j2, back: {field: b}}"
    shop.write("game.yaml", f"format: 1\ndecks: {{d: {deck}}}")


def everything(folder):
    game = cardgen.load(".", force=True)
    findings = cardgen.validate(game)
    cardgen.write_pdf(game, f"{folder}/cards.pdf", force=True)
    revisions = [each.revision for each in faces.lay_out(game).faces]
    guessed = [*game.folders.pictures.guessed]
    return findings, revisions, guessed, Path(folder, "cards.pdf").read_bytes()


def in_workers(maker, jobs):
    return pool.map_in_workers(maker, jobs, 2)


def backward(maker, jobs):
    yield from reversed([maker(job) for job in reversed(jobs)])


@pytest.mark.parametrize("way", [in_workers, backward])
@pytest.mark.slow
def test_findings_revisions_and_bytes_are_the_same_on_any_cores(game, monkeypatch, way):
    monkeypatch.setattr(pool, "usable_cores", lambda: 1)
    alone = everything("alone")
    assert {"small-text", "missing-image", "overflow", "low-dpi"} <= {f.code for f in alone[0]}
    assert len({f.message for f in alone[0] if "Did you mean" in f.hint}) == 20
    monkeypatch.setattr(faces, "parallel_map", way)
    assert everything("shared") == alone


def test_the_game_runs_out_of_work_at_the_same_card_in_any_order(shop, monkeypatch):
    loop = "<card>{% for n in range(200) %}{% endfor %}</card>"
    game = shop.game("\n".join(f"- name: C{n}" for n in range(9)), loop).load()
    monkeypatch.setattr(limits, "FREE_STEPS_A_SIDE", 0)
    ((_, steps),) = FaceMaker(game, 0, False).make(game.cards[0], ()).work
    monkeypatch.setattr(limits, "GAME_STEPS", 3 * steps)
    monkeypatch.setattr(faces, "parallel_map", backward)
    assert [each.failed for each in faces.lay_out(game).faces] == [False] * 3 + [True] * 6


@pytest.mark.parametrize("name", ["sharewood", "shopgifting-mean"])
def test_a_bundled_game_can_be_sent_to_a_worker_and_back(name):
    maker = FaceMaker(cardgen.load(name), 9, True)
    made = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(maker))((0, ()))))
    assert made.revision == maker((0, ())).revision
