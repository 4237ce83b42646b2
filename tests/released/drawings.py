"""What a game's cards show, as text: a line for each shape, picture and run of words.

Lengths are in millimetres, and a box is its x, y, width and height. Paths and the files of fonts
are left out, so the text is the same on any computer.
"""

import itertools
import math

from cardgen._core.colors import Color
from cardgen._core.geometry import bounds_of, flattened
from cardgen._core.units import MM
from cardgen._faces.faces import lay_out
from cardgen._layout import frame as parts
from cardgen._template.attribute_values import Gradient

# Round lengths such as 3.175 lie just between two roundings, where the last bit would decide.
_NUDGE = 1.37e-6


def drawing_of(game, every_card=True):
    """Otherwise it shows the first and the last card of each deck."""
    laid_out, lines, backs = lay_out(game), [], {}
    assert [str(finding) for finding in laid_out.findings if finding.severity == "error"] == []
    for each in laid_out.faces:
        deck = game.decks[each.card.deck]
        if every_card or each.card in (deck.cards[0], deck.cards[-1]):
            name = f"{deck.name}/{each.card.id}{each.part_suffix}"
            lines += [f"{name} front {_mm(*each.front.size)}", *_items(each.front.items)]
            if each.back:
                first = backs.setdefault(back := tuple(_items(each.back.items)), name)
                lines.append(f"{name} back {_mm(*each.back.size)}")
                lines += back if first == name else [f"  as on {first}"]
    return "\n".join([*lines, ""])


def _items(items):
    return [f"  {line}" for item in items for line in _item(item)]


def _item(item):
    match item:
        case parts.Shape():
            return [_line(_outline(item.outline), _paint(item.fill), _stroke(item.stroke))]
        case parts.Shadow():
            look = f"spread {_mm(item.spread)} blur {_mm(item.blur)} {item.color}"
            return [f"shadow of {_outline(item.outline)} {look}"]
        case parts.Symbol():
            return [f"icon {item.icon.name} {_mm(*item.box)} {_paint(item.fill)}"]
        case parts.Art():
            return [f"{_picture(item.picture)} {_mm(*item.box)} seen in {_mm(*item.visible)}"]
        case parts.TextBlock():
            return [_text(item), *(f"  {_run(run)}" for run in item.runs)]
        case parts.Repeat():
            spread = f"{len(item.offsets)} times over {_mm(*bounds_of(item.offsets))}"
            return [f"tile {_mm(*item.tile)} {spread}", *_items(item.items)]
    return _group(item)


def _group(group):
    if move := group.transform:
        move = f"matrix {_numbers(*move[:4], digits=3)} {_mm(*move[4:])}"
    mask = group.mask and f"{'outside' if group.mask.inverted else 'in'} {_item(group.mask[0])[0]}"
    look = _line(
        move,
        group.clip and f"clipped to {_outline(group.clip)}",
        mask and f"masked {mask}",
        group.opacity < 1 and f"opacity {_numbers(group.opacity)}",
        group.blend,
    )
    if not look:  # It changes nothing that is seen.
        return [line for item in group.items for line in _item(item)]
    return [f"group {look}", *_items(group.items)]


def _text(block):
    rim = block.outline and f"outline {_mm(block.outline.width)} {block.outline.color}"
    if bend := block.bend:
        ends = min(run.x for run in block.runs), max(run.x + run.width for run in block.runs)
        points = (bend.curve.point(along) for along in (ends[0], sum(ends) / 2, ends[1]))
        bend = "bent through " + ", ".join(_mm(*point) for point in points)
    return _line(f"text {_mm(*block.box)}", rim, bend)


def _run(run):
    font = run.font
    weight = font.variations.get("wght", font.file.weight)
    is_italic = font.file.italic or font.faux_italic or font.variations.keys() - {"wght"}
    return _line(
        f'"{run.text}" {_mm(run.x, run.y, run.width)} {font.file.family} {weight:g}',
        font.faux_bold and "thickened",
        is_italic and "italic",
        f"{_numbers(run.size)}pt",
        _paint(run.fill.paint if run.fill else run.color),
        run.bars and f"bars at {_numbers(*run.bars)}",
    )


def _outline(outline):
    """The length and the middle of its edge tell shapes apart, however they are pieced together."""
    paths = [flattened(contour) + [contour.start] * contour.closed for contour in outline]
    box = bounds_of(itertools.chain(*paths))
    steps = [(math.dist(*ends), *ends) for path in paths for ends in itertools.pairwise(path)]
    length = sum(step[0] for step in steps)
    if not length or math.isclose(length, 2 * (box.width + box.height)):
        return f"box {_mm(*box)}"
    middle = (sum(n * (a[axis] + b[axis]) / 2 for n, a, b in steps) / length for axis in (0, 1))
    return f"shape {_mm(*box)} edge {_mm(length, digits=1)} about {_mm(*middle, digits=1)}"


def _stroke(stroke):
    return stroke and _line(
        f"stroke {_mm(stroke.width)} {stroke.color}",
        stroke.dash and f"dash {_mm(*stroke.dash)}",
        stroke.outside and "outside",
    )


def _paint(paint):
    if paint is None or isinstance(paint, Color):
        return paint and str(paint)
    if isinstance(paint, Gradient):
        way = f"from {_numbers(*paint.center)}" if paint.angle is None else _numbers(paint.angle)
        stops = (f"{color} {_numbers(at)}" for at, color in paint.stops)
        return f"gradient({', '.join([way, *stops])})"
    return f"{_picture(paint.picture)} {paint.fit} at {_numbers(*paint.focus)}"


def _picture(picture):
    if picture.svg:
        colors = dict.fromkeys(str(color) for _, color in picture.svg.shapes or ())
    else:
        pixel = picture.retouches and picture.pixels().convert("RGBA").getpixel((0, 0))
        colors = [f"first pixel #{bytes(pixel).hex()}"] if pixel else []
    return _line("picture", picture.path.name, picture.is_crisp and "crisp", *colors)


def _line(*words):
    return " ".join(filter(None, words))


def _numbers(*values, digits=2):
    return " ".join(f"{round(value + _NUDGE, digits) + 0:g}" for value in values)


def _mm(*points, digits=2):
    return _numbers(*(value / MM for value in points), digits=digits)
