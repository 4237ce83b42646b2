import pytest

CELL = 'width="12" height="8" stroke="black"'
VALUE = "{{ card.value }}"


def laid(shop, inside):
    cards = "- {name: Full, value: 3}\n- {name: Lacking}"
    return shop.game(cards, f'<card padding="6">\n{inside}</card>')


@pytest.mark.parametrize(
    ("tag", "cell"),
    [
        ("row", CELL),
        ("column", 'height="8" fill="silver"'),
        ("row", 'grow="1" stroke="black"'),
        ("row", 'min-width="12" fill="silver"'),
    ],
)
def test_a_vanishing_cell_is_told_how_to_stay(shop, tag, cell):
    around = f"<{tag}>CELL<text {cell}>4</text></{tag}>"
    plain = around.replace("CELL", f"<text {cell}>{VALUE}</text>")
    hint = laid(shop, plain).only_finding("empty-cell", "front.xml.j2:2", "Lacking").hint
    full, lacking = (frame.texts[-1].box for frame in shop.frames())
    assert full != lacking

    assert all(pair.partition("=")[0] in hint for pair in cell.split())
    boxed = around.replace("CELL", f"<box {cell}><text>{VALUE}</text></box>")
    assert laid(shop, boxed).findings() == []
    assert [frame.texts[-1].box for frame in shop.frames()] == [full, full]

    meant = f"{{% if card.value %}}<text {cell}>{VALUE}</text>{{% endif %}}"
    assert laid(shop, around.replace("CELL", meant)).findings() == []


@pytest.mark.parametrize(
    "inside",
    [
        f"<row><text {CELL}>{VALUE}</text><text>Slides</text></row>",
        f'<row justify="end"><text>Slides</text><text {CELL}>{VALUE}</text></row>',
        f"<row><text {CELL}>4</text><text {CELL}>{VALUE}</text></row>",
    ],
)
def test_whatever_slides_or_is_left_with_a_gap(shop, inside):
    laid(shop, inside).only_finding("empty-cell")


@pytest.mark.parametrize(
    "inside",
    [
        f"<column><text>{VALUE}</text><text>Next</text></column>",
        f'<column><text fill="silver" padding="1">{VALUE}</text><text>Next</text></column>',
        f'<column><text grow="1" fill="silver">{VALUE}</text><text>Next</text></column>',
        f'<row><text width="12">{VALUE}</text><text>Next</text></row>',
        f'<row><text {CELL}>{VALUE}</text><text grow="1">Title</text></row>',
        f"<row><text>Title</text><text {CELL}>{VALUE}</text></row>",
        f'<row><text x="30" {CELL}>{VALUE}</text><text>Next</text></row>',
    ],
)
def test_optional_texts_are_quiet(shop, inside):
    assert laid(shop, inside).findings() == []
