"""Whatever a game's files can hold is in a sample. README.md says how to add to them."""

import inspect
import shutil

import cardgen
from cardgen._data.section import Section
from cardgen._layout.block import Block
from cardgen._layout.elements import ELEMENTS
from cardgen._reprint.record import read_record
from cardgen._template.layouts import Layouts
from tests.released import samples

WRITTEN_BY_HAND = [game for game in samples.games() if game.endswith("/game")]


def test_every_design_and_theme_has_a_sample():
    assert samples.missing_looks() == []


def test_every_setting_element_attribute_and_choice_is_in_a_sample(shop, own_config, monkeypatch):
    offered, used = _layout_names(), set()
    read_section, render = Section.__init__, Layouts.render

    def reading(section, node, what, keys, findings):
        read_section(section, node, what, keys, findings)
        reader = inspect.currentframe().f_back.f_code.co_qualname
        offered.update(f"{key}, as read by {reader}" for key in keys)
        used.update(f"{key}, as read by {reader}" for key in section.nodes)

    def rendering(*arguments, **named):
        rendered = render(*arguments, **named)
        used.update(_names_in(rendered.root))
        return rendered

    monkeypatch.setattr(Section, "__init__", reading)
    monkeypatch.setattr(Layouts, "render", rendering)
    shutil.copy(samples.RELEASED / "format-1/printers.yaml", own_config)
    shop.run("calibrate", "--list")
    for game in WRITTEN_BY_HAND:
        findings = cardgen.validate(folder := samples.copy_of(game, shop.folder / game))
        assert [str(each) for each in findings if each.severity == "error"] == []
        read_record(cardgen.load(folder))
    assert not offered - used, "\n".join(sorted(offered - used))


def _layout_names():
    names = set()
    for tag, kind in ELEMENTS.items():
        names.add(f"<{tag}>")
        for name, attribute in kind.attributes.items():
            names.add(_attribute(tag, name))
            names.update(_choice(name, choice) for choice in attribute.choices)
    return names


def _names_in(element):
    yield f"<{element.tag}>"
    for name, text in element.start.written.items():
        yield from (_attribute(element.tag, name), _choice(name, text))
    for child in element.elements:
        yield from _names_in(child)


def _choice(name, text):
    """label-weight and table-lines take the choices of weight and lines."""
    return f'{name.removeprefix("label-").removeprefix("table-")}="{text}"'


def _attribute(tag, name):
    """One that all boxes have is enough on any of them."""
    return name if name in Block.attributes else f"<{tag} {name}>"
