import pytest

from cardgen._core.findings import Problem
from cardgen._data.patterns import mismatches


def test_an_icon_in_a_pattern_is_itself():
    assert mismatches(r"[0-9]{1,2}({e}|{s})", ["12{e}", "1{s}", "1", "123{e}"]) == {"1", "123{e}"}


def test_repeats_of_repeats_are_bounded():
    with pytest.raises(Problem, match="repeats in a pattern"):
        mismatches("((a{999}){999}){999}", ["a"])
