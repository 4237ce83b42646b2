import pytest


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Screentop", "Write atlas"),
        ("tabletop-simulator", "Write tts"),
        ("MakePlayingCards", "Write mpc"),
        ("cards", "Choose from: tts"),
    ],
)
def test_a_services_own_name_leads_to_its_target(shop, typed, advice):
    assert advice in shop.game().run("export", typed, status=2).output
