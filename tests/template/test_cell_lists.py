import pytest

CARDS = '- {name: Ox, tags: "Fire, Big beast;\\n 2,", cost: WW, power: "+1: Draw: two", all: [a]}'


def printed(shop, source):
    shop.game(CARDS, f'<card padding="6">\n<text>{source}</text></card>')
    return shop.frames()[0].texts[0].text


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("card.tags | split | join('/')", "Fire/Big beast/2"),
        ("card.tags | split | last + 1", "3"),
        ("card.power | split(':', 1) | join('/')", "+1/Draw: two"),
        ("card.all | split | join('/')", "a"),
        ("'' | split | length", "0"),
        ("'*a, b* &amp; c' | rich | split | join('/')", "a/b & c"),
        ("card.cost | join('/')", "W/W"),
        ("card.tags | list | first", "F"),
    ],
)
def test_a_cell_is_split_into_entries(shop, expression, expected):
    assert printed(shop, f"{{{{ {expression} }}}}") == expected
    assert shop.findings() == []


@pytest.mark.parametrize(
    "source",
    ["{% for tag in @ %}x{% endfor %}", "{{ @ | join }}", "x{{ @ | random }}", "{{ @ | shuffle }}"],
)
def test_going_through_a_list_by_its_letters_is_a_slip(shop, source):
    printed(shop, source.replace("@", "card.tags"))
    assert "| split" in shop.only_finding("layout-slip", "front.xml.j2:2", "Ox").hint
    for mended in ("card.tags | split", "card.tags | list"):
        printed(shop, source.replace("@", mended))
        assert shop.findings() == []
