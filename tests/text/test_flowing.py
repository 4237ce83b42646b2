"""Whatever shapes a text, it keeps every character once, in order, and in the clear."""

import itertools
import random

import pytest

from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from tests.text.flowed import distance, filled_shapes, gap, ink

VOCABULARY = [
    *[
        "a",
        "to",
        "the",
        "draw",
        "card",
        "opponent",
        "immediately",
        "battlefield",
        "enchantment",
        "+1/+1",
        "2–4",
        "(twice),",
    ],
    *["<b>sacrifice</b>", "<i>un</i>breakable", '<span size="13">Great</span>', "<br/>"],
    *["<hr/>", "<li>item</li>"],
    '<icon name="heart-plus" height="5"/>',
]


def some_text(rng, more=""):
    attributes = [
        f'align="{rng.choice(["left", "center", "right", "justify"])}"',
        f'valign="{rng.choice(["top", "middle", "bottom"])}"',
        f'hyphenate="{rng.random() < 0.6}" balance="{rng.random() < 0.3}"',
        f'size="{rng.randint(7, 11)}" min-size="5" paragraph-gap="{rng.randint(0, 1)}"',
    ]
    words = " ".join(["Start", *rng.choices(VOCABULARY, k=rng.randint(1, 35))])
    return f"<text {' '.join(attributes)} {more}>{words}</text>"


def some_obstacle(rng, distance):
    kind = rng.choice(["box", 'polygon sides="3"', 'polygon sides="5" star="0.5"', "ellipse"])
    place = (
        f'x="{rng.uniform(0, 50):.1f}" y="{rng.uniform(0, 50):.1f}" rotate="{rng.randint(0, 90)}"'
    )
    size = f'width="{rng.uniform(3, 22):.1f}" height="{rng.uniform(3, 22):.1f}"'
    return f'<{kind} {place} {size} fill="red" avoid="{distance}"/>'


def front(shop, inside):
    deck = "card: {size: 66x66mm, shape: round, safe: 3}"
    shop.game(layout=f'<card padding="4">{inside}</card>', deck=deck, top="language: en")
    return lay_out(shop.load()).faces[0].front


def letters(block):
    return "".join(run.text for run in block.runs).replace(" ", "").replace("-", "")


@pytest.mark.parametrize("seed", range(40))
def test_no_character_is_lost_repeated_overlapped_or_in_the_way(shop, seed):
    rng = random.Random(seed)
    shape, away = rng.choice(["box", "card", "hex"]), rng.choice([0, 1, 2.5])
    more = f'shape="{shape}" columns="{rng.choice([1, 1, 2, 3])}" rotate="{rng.choice([0, 0, 20])}"'
    text = some_text(rng, more)
    parts = [text if shape != "box" or seed % 2 else f'<column justify="center">{text}</column>']
    parts += [some_obstacle(rng, away) for _ in range(rng.randint(0, 3))]
    rng.shuffle(parts)
    frame = front(shop, "".join(parts))
    (block,) = frame.texts

    assert letters(block) == letters(front(shop, text.replace(more, "")).texts[0])
    for one, other in itertools.combinations([run.ink for run in block.runs], 2):
        assert min(one.overlap(other)[2:]) < 0.03
    if frame.overflows:
        return
    points = ink(frame)[::3]
    for corners in filled_shapes(frame):
        assert gap(points, corners) > away - 0.2  # An italic letter leans out of its place.
    assert all(block.box.overhang(run.ink) < 0.05 for run in block.runs)
    if shape == "card":
        assert max(abs(complex(x - 33, y - 33)) for x, y in points) < 30.1
    if shape == "hex" and 'rotate="0"' in more:
        corners = [(18.5, 4), (47.5, 4), (62, 33), (47.5, 62), (18.5, 62), (4, 33)]
        assert max(distance(point, corners) for point in points) < 0.1


@pytest.mark.parametrize("seed", range(15))
def test_with_nothing_in_the_way_lines_stand_as_plain_ones_do(shop, seed):
    def runs(more):
        text = some_text(random.Random(seed), f'width="30" height="45" {more}')
        block = front(shop, text.replace('balance="True"', "")).texts[0]
        return [run.text for run in block.runs], [n / MM for r in block.runs for n in (r.x, r.y)]

    (plain, at), (flowed, flowed_at) = runs(""), runs('columns="1"')
    assert flowed == plain and flowed_at == pytest.approx(at, abs=0.05)


@pytest.mark.parametrize("more", ['shape="card"', 'columns="2"', ""])
def test_a_shaped_text_continues_whole_and_in_the_clear(shop, more):
    words = " ".join(random.Random(1).choices(VOCABULARY[:10], k=300))
    text = f'<text overflow="cards" hyphenate="true" {more}>{words}</text>'
    box = '<box x="30" y="40" width="20" height="12" fill="red" avoid="1"/>'
    shop.game(layout=f'<card padding="5">{text}{box}</card>', top="language: en")
    frames = shop.frames()
    assert len(frames) > 1
    assert "".join(letters(frame.texts[0]) for frame in frames) == words.replace(" ", "")
    assert all(gap(ink(frame), filled_shapes(frame)[0]) > 0.95 for frame in frames)
