import pytest

import cardgen
from cardgen._rulebook import bounds
from tests.pdf_reading import text_of


def repeated(times, line):
    return f"{{for n in range({times})}}\n{line}\n{{end}}"


@pytest.mark.parametrize(
    ("markdown", "what"),
    [
        ("word " * 100_001, "characters"),
        (repeated(9, "{'ab ' * 100000}"), "characters"),
        ("{players}" * 20_001, "values in braces"),
        ("|a" * 200 + "|\n" + "|-" * 200 + "|\n" + "a|\n" * 101, "table cells"),
        (repeated(501, "a\n{page}"), "pages"),
        ("> " * 60 + "a", "levels of lists"),
    ],
    ids=lambda each: each[:16],
)
def test_a_runaway_rulebook_is_stopped(shop, markdown, what):
    shop.game().write("rulebook.md", markdown)
    assert what in shop.only_finding("over-limit").message


def test_the_work_of_all_its_expressions_is_bounded(shop, monkeypatch):
    monkeypatch.setattr(bounds, "STEPS", 5_000)
    shop.game().write("rulebook.md", repeated(100, "{range(1000) | sum}"))
    findings = shop.findings()
    assert {f.message for f in findings} == {"more than 5,000 steps of work in a rulebook"}


def test_a_deep_list_is_printed_whole(shop):
    shop.game().write("rulebook.md", "".join(f"{'  ' * n}- n{n}\n" for n in range(12)))
    (printed,) = (p for p in cardgen.build(shop.folder, papers="a4").extras if "-rules" in p.name)
    assert "n11" in text_of(printed)
