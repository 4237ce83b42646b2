def test_a_field_with_a_hyphen_is_shown_how_to_be_written(shop):
    shop.game("- {name: Ox, hit-points: 3}", "<card><text>{{ card.hit-points }}</text></card>")
    assert [f.hint for f in shop.findings()] == ["For 'hit-points', write card['hit-points']."]


def test_a_safe_zone_cannot_lie_outside_the_card(shop):
    shop.game("- name: Ox", top="card: {safe: -3}")
    assert [f.message for f in shop.findings()] == ["'safe' is below zero"]
