import pytest

from tests.support import poppler

WAYS = ["![Seen](<card:things/@>)", "![Seen][it]\n\n[it]: <card:things/@>"]


@pytest.mark.parametrize("written", WAYS)
def test_a_card_is_shown_however_its_address_is_written(shop, written):
    shop.game("- name: Big Ox").write("rulebook.md", written.replace("@", "Big Ox"))
    shop.run("build", shop.folder, "-o", shop.folder / "out")
    book = next((shop.folder / "out").rglob("*rule*.pdf"))
    assert b"Seen" in poppler("pdftotext", book, "-")


@pytest.mark.parametrize("written", [*WAYS, "![Seen](card:things/@)"])
def test_an_unknown_card_is_reported_once(shop, written):
    shop.game("- name: Big Ox").write("rulebook.md", written.replace("@", "Big Ax"))
    shop.only_finding("unknown-card", "rulebook.md:1")


def test_a_box_of_ones_own_design_is_checked_without_a_box_key(shop):
    shop.game().write("templates/box/tuck-box.xml.j2", "<card>\n<bax/></card>")
    shop.only_finding("unknown-element", "templates/box/tuck-box.xml.j2:2")


@pytest.mark.parametrize(
    ("written", "code", "advice"),
    [
        ("{card('Yak')}", "bad-rulebook", "as in big-things/Yak."),
        ("{big-things.count}", "unknown-name", "write big_things."),
    ],
)
def test_a_slip_in_a_name_is_answered_with_the_right_one(shop, written, code, advice):
    shop.game("- name: Ox\n- name: Yak").write("rulebook.md", f"There is {written}.")
    settings = (shop.folder / "game.yaml").read_text()
    shop.write("game.yaml", settings.replace("things:", "big-things:"))
    assert shop.only_finding(code, "rulebook.md:1").hint.endswith(advice)
