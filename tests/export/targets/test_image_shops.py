from pathlib import Path

import pytest

from tests.export.targets.samples import (
    SHARED_BACK,
    WHITE,
    back_of,
    deck,
    files_in,
    front_of,
    opened,
    run_export,
    write_game,
)


def color_of(name):
    return opened(Path("out", name)).getpixel((300, 400))


def white_box(image):
    return image.convert("L").point(lambda value: value > 240).getbbox()


@pytest.mark.parametrize(
    ("target", "size", "canvas", "trim"),
    [
        ("gamecrafter", "poker", (825, 1125), (750, 1050)),
        ("gamecrafter", "us-game", (750, 1125), (661.4, 1027.6)),
        ("mpc", "poker", (822, 1122), (750, 1050)),
        ("mpc", "63x88", (816, 1110), (744.1, 1039.4)),
    ],
)
def test_the_trim_is_centred_in_the_shops_canvas_with_real_bleed(shop, target, size, canvas, trim):
    write_game(shop, cards=deck(1, size=size))
    run_export(target)
    front, back = sorted(Path("out").rglob("*.png"), key=lambda path: "back" in str(path))
    for image, color in ((opened(front), front_of(0)), (opened(back), SHARED_BACK)):
        assert image.size == canvas and image.info["dpi"] == pytest.approx((300, 300), abs=0.1)
        assert image.getpixel((0, 0)) == image.getpixel((canvas[0] - 1, canvas[1] - 1)) == color
        left, top = (canvas[0] - trim[0]) / 2, (canvas[1] - trim[1]) / 2
        expected = (left, top, left + trim[0] / 5, top + trim[1] / 5)
        assert white_box(image) == pytest.approx(expected, abs=1)


def test_gamecrafter_names_give_side_and_count(shop):
    odd = deck(2, "unique", copies=lambda number: number + 2)
    odd["cards"][0]["name"] = "../Axe[back,9]"
    write_game(shop, odd=odd, plain=deck(1, first=5))
    assert "1 sheet, with 13 places to spare" in run_export("gamecrafter").stderr
    colors = {
        "odd/axe-back-9[face,2].png": front_of(0),
        "odd/axe-back-9[back,2].png": back_of(0),
        "odd/card-1[face,3].png": front_of(1),
        "odd/card-1[back,3].png": back_of(1),
        "plain/card-5[face,1].png": front_of(5),
        "plain[back].png": SHARED_BACK,
    }
    assert {name: color_of(name) for name in files_in(Path("out")) - {"credits.txt"}} == colors


def test_mpc_has_a_numbered_pair_for_each_physical_card(shop):
    write_game(shop, a=deck(2, "unique", copies=lambda n: 9), b=deck(1, None, first=7))
    notes = run_export("mpc").stderr
    assert "For 19 poker cards, choose an order of up to 36" in notes and "blank" in notes
    names = sorted(files_in(Path("out/fronts")))
    assert names == sorted(files_in(Path("out/backs"))) and len(names) == 19
    pairs = [(color_of(f"fronts/{n}"), color_of(f"backs/{n}")) for n in names[::9]]
    assert pairs == [(front_of(0), back_of(0)), (front_of(1), back_of(1)), (front_of(7), WHITE)]


def test_a_landscape_back_is_upright_behind_its_front(shop):
    write_game(shop, wide=deck(1, size="3.5x2.5in"), small=deck(1, size="mini"))
    assert "mini size of 'small' is not confirmed" in run_export("mpc").stderr
    front, back = (opened(f"out/poker/{side}/001-card-0.png") for side in ("fronts", "backs"))
    assert front.size == back.size == (822, 1122)
    # Tops on the right and on the left, which is one edge once the card is turned over.
    assert white_box(front) == pytest.approx((636, 36, 786, 246), abs=1)
    assert white_box(back) == pytest.approx((36, 876, 186, 1086), abs=1)


@pytest.mark.parametrize("target", ["gamecrafter", "mpc", "drivethru"])
def test_a_size_not_offered_is_refused_with_the_nearest(shop, target):
    write_game(shop, fine=deck(1), odd=deck(1, size="72x118"))
    message = run_export(target, status=2).stderr
    assert "'odd' are 72 × 118 mm" in message and "nearest is tarot" in message
    assert not Path("out").exists()


def test_shops_skip_tokens_with_a_note(shop):
    write_game(shop, cards=deck(1), coins=deck(1, kind="token", shape="round", size="20x20"))
    assert "'coins' is left out" in run_export("mpc").stderr
    assert files_in(Path("out/fronts")) == {"001-card-0.png"}
    assert "cardgen pdf" in run_export("mpc", "--deck", "coins", status=2).stderr


def test_a_mat_does_not_keep_the_cards_from_the_shop(shop):
    write_game(shop, cards=deck(1), mat=deck(1, size="240x150"))
    assert "'mat' is left out" in run_export("mpc").stderr
    assert files_in(Path("out/fronts")) == {"001-card-0.png"}
