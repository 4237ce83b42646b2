import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._analysis.loops import gaining_loops, net_change

CHANGES = st.lists(
    st.dictionaries(st.sampled_from("abc"), st.integers(-2, 2), min_size=2), max_size=4
)


def gains(changes, loop):
    net = net_change(changes, loop).values()
    return bool(net) and min(net) > 0


@settings(max_examples=300)
@given(CHANGES)
def test_every_loop_gains_and_none_that_brute_force_finds_is_missed(changes):
    loops = list(gaining_loops(changes))
    assert all(gains(changes, loop) for loop in loops)
    uses = itertools.product(range(5), repeat=len(changes))
    assert loops or not any(gains(changes, dict(enumerate(each))) for each in uses)


def test_a_loop_through_bundles_leaves_out_bystanders():
    changes = [{"a": -1, "b": 1, "c": 1}, {"a": -1, "d": 5}, {"b": -2, "c": -2, "a": 3}]
    (loop,) = gaining_loops(changes)
    assert set(loop) == {0, 2} and gains(changes, loop)
