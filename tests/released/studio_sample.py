"""A game that the studio saves, from the changes that its page would send."""

from cardgen._app.requests import Loader
from cardgen._studio.canvas.palette import palette
from cardgen._studio.changes import layout_steps as steps
from cardgen._studio.changes.cards import SetValue
from cardgen._studio.changes.decks import AddDeck
from cardgen._studio.changes.layouts import EditLayout
from cardgen._studio.changes.redesign import ChangeDesign
from cardgen._studio.changes.rules import Silence
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.changes.translations import AddLanguage, SetTranslation
from cardgen._studio.home.new_games import game_from_design
from cardgen._studio.studio import Studio
from tests.editing import edit

_COLOR_BY_NAME = "{{ {'Tide': 'teal'}.get(card.name, theme.colors.accent.deep) }}"


def design_in_the_studio(place):
    folder, studio = game_from_design(place, "studio", "blank", "storybook"), Studio()
    try:
        game = studio.open(folder, Loader.of())
        key, card = next(iter(game.reading.cards.items()))
        edit(game, AddDeck("Tokens"))
        edit(game, ChangeDesign("Tokens", "token", False, ["front", "back"]))
        edit(game, SetSetting(["card", "size"], "a5"), Silence("empty-slots", None, []))
        edit(game, SetValue(key, ["name"], card["name"], "Tide"))
        key, card = next(iter(game.reading.cards.items()))
        _draw(game, folder / "front.xml.j2", palette(game.reading.source, card))
        edit(game, AddLanguage("fr"))
        edit(game, SetTranslation(key, "fr", ["name"], "", "Marée"))
    finally:
        studio.close()
    return folder


def _draw(game, layout, offered):
    """Adds all of the palette, and then binds, hides, repeats and drags some of it."""

    def step(*operations):
        edit(game, EditLayout(layout.name, layout.read_text(encoding="utf-8"), list(operations)))

    def tag(start):
        return layout.read_text(encoding="utf-8").rindex(start)

    for index, sample in enumerate([*offered.elements, *offered.columns]):
        name = sample.code.split(">")[0].split()[0]
        x, y = 6 + index % 3 * 44, 20 + index // 3 * 26
        place = f' x="{x}" y="{y}" width="{sample.width:g}" height="{sample.height:g}"'
        step(steps.AddOperation(tag("<card"), sample.code.replace(name, name + place, 1), "inside"))
    step(steps.SetOperation(tag("<polygon"), "fill", _COLOR_BY_NAME, is_code=True))
    step(steps.BlockOperation(tag("<qr"), "if", None, "card.name in ['Tide']"))
    step(steps.BlockOperation(tag("<tr><td>4-6"), "for", None, "_ in range(2)"))
    step(steps.SetOperation(tag("<line"), "x", "{{ number * 10 }}", is_code=True))
    step(steps.ShiftOperation(tag("<line"), "x", 80, 10))
