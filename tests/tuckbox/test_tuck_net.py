"""The net is folded in numbers, a right angle at every fold, and must come out as a closed box."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen._core.units import MM
from cardgen._tuckbox.net import Net

NEAR = 1e-6
few = settings(max_examples=12)
nets = st.builds(
    Net, st.floats(20 * MM, 120 * MM), st.floats(30 * MM, 160 * MM), st.floats(6 * MM, 90 * MM)
)


def hinges(net):
    """The panels in order from the front, each with its parent and the edge that they share."""
    found, reached = {}, ["front"]
    for name in reached:
        for other in net.panels.values():
            shared = [e for e in net.folds if {*e} <= {*other.points} & {*net.panels[name].points}]
            if shared and other.name not in reached:
                (edge,) = shared
                found[other.name] = (name, edge)
                reached.append(other.name)
    return found


def folded(net):
    """Each panel's corners in space. The front's top left is the origin; z runs into the box."""
    joints, front = hinges(net), net.panels["front"].box

    def fold(name, point):
        while name != "front":
            parent, (start, end) = joints[name]
            axis = 0 if start[0] == end[0] else 1
            side = math.copysign(1, net.panels[name].box.center[axis] - start[axis])
            beyond, z = (point[axis] - start[axis]) * side, point[2]
            point = [*point[:2], beyond]
            point[axis] = start[axis] - z * side
            name = parent
        return point[0] - front.x, point[1] - front.y, point[2]

    return {n: [fold(n, [*point, 0]) for point in panel.points] for n, panel in net.panels.items()}


def extent(points):
    return [bound(axis) for axis in zip(*points, strict=True) for bound in (min, max)]


@few
@given(nets)
def test_the_net_is_one_piece_that_folds_into_six_walls(net):
    width, height, depth = net.width, net.height, net.depth
    assert len(net.folds) == len(hinges(net)) == len(net.panels) - 1
    walls = {
        "front": [0, width, 0, height, 0, 0],
        "rear": [0, width, 0, height, depth, depth],
        "left": [0, 0, 0, height, 0, depth],
        "right": [width, width, 0, height, 0, depth],
        "lid": [0, width, 0, 0, 0, depth],
        "base": [0, width, height, height, 0, depth],
    }
    space = folded(net)
    for name, expected in walls.items():
        assert extent(space[name]) == pytest.approx(expected, abs=NEAR), name


@few
@given(nets)
def test_every_flap_lies_flat_inside_the_wall_that_it_holds(net):
    space = folded(net)
    walls = {"glue": "left", "tuck": "rear", "floor": "base"}
    walls |= {name: "lid" if "top" in name else "base" for name in space if "dust" in name}
    assert len(walls) == 7
    for flap, wall in walls.items():
        inner, outer = extent(space[flap]), extent(space[wall])
        assert all(inner[i] >= outer[i] - NEAR for i in (0, 2, 4)), flap
        assert all(inner[i] <= outer[i] + NEAR for i in (1, 3, 5)), flap
    assert extent(space["dust top left"])[1] < extent(space["dust top right"])[0]


@few
@given(nets)
def test_the_tuck_flap_covers_the_thumb_notch(net):
    space = folded(net)
    notch = extent([point for point in space["rear"] if NEAR < point[0] < net.width - NEAR])
    tuck = extent(space["tuck"])
    assert tuck[0] < notch[0] < notch[1] < tuck[1]
    assert 3 * MM < notch[3] < tuck[3]


@few
@given(nets)
def test_no_panels_overlap_and_the_cut_is_one_closed_line(net):
    for first, second in combinations(net.panels.values(), 2):
        assert min(first.box.overlap(second.box)[2:]) < NEAR
    ends = [point for edge in net.cuts for point in edge]
    assert all(ends.count(point) % 2 == 0 for point in ends)
    reached = [ends[0]]
    for point in reached:
        reached += {end for edge in net.cuts if point in edge for end in edge} - {*reached}
    assert {*reached} == {*ends}
