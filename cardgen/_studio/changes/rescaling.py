"""A deck's own layouts, scaled after its cards have changed size."""

from cardgen._core.units import MM, Size
from cardgen._files.names import slug
from cardgen._project.designs.scaling import scaled
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.reading.scalable_layouts import layouts_in_use, scalable_layouts


class ScaleLayouts(Change, frozen=True, tag="scale_layouts"):
    """A layout that another deck uses too is copied first."""

    deck: str
    width: float
    height: float
    """The size that they were drawn for, in mm."""

    def make(self, editing: Editing) -> None:
        game = editing.reading.source
        deck, drawn_for = game.deck(self.deck), Size(self.width * MM, self.height * MM)
        layouts = scalable_layouts(game, deck)
        if not layouts or min(drawn_for) <= 0:
            raise Refusal(f"The design of {deck.name} cannot be scaled.")
        others = {
            path
            for each in game.decks.values()
            if each is not deck
            for path in layouts_in_use(game, each)
        }
        sources = {path: editing.text(path) for path in layouts.values()}
        for key, path in layouts.items():
            old = sources[path]
            new = old.spliced(0, len(old.text), scaled(old.text, drawn_for, deck.format.size))
            if path not in others:
                editing.write(path, new)
            elif new.text != old.text:
                side = "back" if key == "back" else "front"
                name = editing.unused_name(f"{slug(deck.name, 'deck')}-{side}", ".xml.j2")
                editing.write(editing.path(name), new)
                SetSetting(["decks", deck.name, key], name).make(editing)
