"""Faces that share a fingerprint share an image, so all that is painted must be in it."""

from dataclasses import fields, replace
from typing import get_args

import pytest

from cardgen._core.colors import Color
from cardgen._core.geometry import Rect, Transform
from cardgen._core.units import Size
from cardgen._layout.frame import Art, Frame, GlyphRun, Item, Stroke, TextBlock
from cardgen._paint.fingerprints import Fingerprints
from cardgen._template.attribute_values import OutlineSpec

NOT_PAINTED = {
    *("origin", "role", "Frame.overflows", "GlyphRun.width", "GlyphRun.rise"),
    *("TextBlock.box", "TextBlock.size", "TextBlock.asked_size", "TextBlock.size_group"),
    *("Frame.strays", "GlyphRun.starts_line"),
}
PARTS = [*get_args(Item), GlyphRun, Frame]
LAYOUT = """<card fill="{{ card.color }}">
<box x="{{ number }}" width="9" height="9" fill="red" stroke="red" shadow="1 1 1 {{ card.color }}"/>
<text y="9" font="{{ card.font }}" outline="0.2 red">{{ card.name }}</text>
<icon name="{{ card.name }}" width="9" height="9"/><image src="{{ card.color }}.png" height="9"/>
<box opacity="0.5" rotate="5" clip="true" width="{{ number * 9 }}" fill="red"><box/></box>
<box mask="{{ card.color }}.png" blend="{{ "screen" if number > 1 else "darken" }}" fill="red"/>
<text y="30" arc="{{ number * 40 }}">
<u color="linear-gradient({{ card.color }}, tan)">Bent</u> a</text>
<pattern><box width="{{ number }}" fill="red"/></pattern></card>"""
CARDS = "- {name: frog, color: red, font: Cinzel}\n- {name: cat, color: blue, font: Source Sans 3}"


@pytest.fixture
def samples(shop):
    """For each kind of part, several, among which every field is set."""
    for color in ("red", "blue"):
        shop.image(f"{color}.png", (8, 8), color)
    found = {}

    def visit(part):
        found.setdefault(type(part), []).append(part)
        for inner in (*getattr(part, "items", ()), *getattr(part, "runs", ())):
            visit(inner)

    for frame in shop.game(CARDS, LAYOUT).frames():
        visit(frame)
    return found


def variations(value):
    """Values that differ from `value` in one number or flag."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        yield value + 0.25
    elif isinstance(value, Color | Rect | Size | Stroke | Transform | OutlineSpec):
        for name, part in value._asdict().items():
            others = [(1.0, 2.0)] if part == () else variations(part)
            yield from (value._replace(**{name: other}) for other in others)


def fingerprint(part, samples):
    if isinstance(part, GlyphRun):
        part = replace(samples[TextBlock][0], runs=(part,))
    return Fingerprints().fingerprint(
        part if isinstance(part, Frame) else Frame(Size(9, 9), 0, (part,))
    )


def others_for(kind, name, value, samples):
    if name == "items":
        return [(), value * 2]
    special = {"offsets": ((1, 2),), "pixels": (3, 4), "transform": Transform(e=1)}
    seen = [getattr(part, name) for part in samples[kind]] + [special.get(name)] * (name in special)
    return list(variations(value)) or [each for each in seen if each != value][-1:]


@pytest.mark.parametrize("kind", PARTS, ids=lambda kind: kind.__name__)
def test_each_field_changes_the_fingerprint(samples, kind):
    for name in (field.name for field in fields(kind)):
        if NOT_PAINTED & {name, f"{kind.__name__}.{name}"}:
            continue
        part = next((p for p in samples[kind] if getattr(p, name) is not None), samples[kind][0])
        others = others_for(kind, name, getattr(part, name), samples)
        assert others, f"Vary {name} in LAYOUT, or list it in NOT_PAINTED."
        for other in others:
            changed = replace(part, **{name: other})
            assert fingerprint(changed, samples) != fingerprint(part, samples), (name, other)


def test_art_in_a_line_of_text_has_its_own_fingerprint(samples):
    """It alone is not moved onto whole pixels."""
    art = samples[Art][0]
    assert fingerprint(replace(art, role="text"), samples) != fingerprint(art, samples)


def test_cards_that_differ_only_in_opacity_get_an_image_each(shop):
    layout = '<card><box fill="red" opacity="{{ card.fade }}"/></card>'
    shop.game("- {name: A, fade: 0.3}\n- {name: B, fade: 0.6}", layout).run("png", "-o", "out")
    assert len({path.read_bytes() for path in (shop.folder / "out").iterdir()}) == 2
