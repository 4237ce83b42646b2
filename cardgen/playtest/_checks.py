"""How rules say what they need of a game's params and cards."""

from collections.abc import Collection, Mapping
from typing import Any

from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.values import field_key, show
from cardgen._core.wording import excerpt, listed, suggest
from cardgen._model.game import Game
from cardgen.playtest._components import Components
from cardgen.playtest._pieces import Fields, Piece


class Checks:
    """Each failed check becomes an error with its file and line. All are shown together."""

    def __init__(self, game: Game, components: Components, findings: Findings) -> None:
        self.players = components.players
        self.params: Any = components.params
        self._game, self._components, self._findings = game, components, findings

    @property
    def passed(self) -> bool:
        """Whether all is well so far, so that further checks may rely on the earlier ones."""
        return not self._findings

    def whole(self, param: str, least: int = 0, most: int | None = None) -> None:
        """The param is a whole number within these bounds."""
        value = getattr(self.params, field_key(param), None)
        if type(value) is not int or value < least or (most is not None and value > most):
            bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
            self._refuse_param(param, f"Make it a whole number {bounds}.")

    def choice(self, param: str, *allowed: object) -> None:
        """The param has one of the values that the rules implement."""
        value = getattr(self.params, field_key(param), None)
        if (vars(value) if isinstance(value, Fields) else value) not in allowed:
            self._refuse_param(param, f"The rules implement: {listed(map(show, allowed))}.")

    def deck(self, name: str, /, **fields: type) -> tuple[Piece, ...]:
        """The deck has cards, each with these fields of these types. Gives the cards, if so."""
        cards = self._components.decks.get(name, ())
        if not cards:
            self.fail(f"the rules need cards in a deck called '{name}'", "Add it under decks.")
        before = len(self._findings)
        for card in dict.fromkeys(cards):
            for field, kind in fields.items():
                value = getattr(card, field, None)
                if value is None or not isinstance(value, kind):
                    what = {int: "a whole number", str: "text"}.get(kind, "a value")
                    self.fail(f"the rules need {what} in '{field}'", "Fill it in.", card=card)
        return cards if len(self._findings) == before else ()

    def powers(self, deck: str, effects: Mapping[str, Collection[str]]) -> None:
        """Each card's `power` has an `effect` among these, and the keys listed for that effect."""
        for card in dict.fromkeys(self._components.decks.get(deck, ())):
            if (power := getattr(card, "power", None)) is None:
                continue
            effect = getattr(power, "effect", power)
            if effect not in effects:
                message = f"the rules do not implement the power {excerpt(effect)} of {card.id}"
                hint = suggest(str(effect), effects, "Implement it in the rules, or remove it.")
                self._add("unknown-power", message, hint, card, "power")
            elif absent := [key for key in effects[effect] if getattr(power, key, None) is None]:
                message = f"the power '{effect}' of {card.id} needs {listed(absent)}"
                self._add("playtest-setup", message, "Add that to the power.", card, "power")

    def fail(
        self, message: str, hint: str, *, card: Piece | None = None, param: str | None = None
    ) -> None:
        """Report any other fault, at a card or a param."""
        if card:
            self._add("playtest-setup", message, hint, card, "")
        else:
            self._findings.add("playtest-setup", message, param_location(self._game, param), hint)

    def _refuse_param(self, param: str, hint: str) -> None:
        if param in self._game.params:
            value = excerpt(show(self._game.params[param]))
            self.fail(f"the rules cannot play with {param} set to {value}", hint, param=param)
        else:
            self.fail(f"the rules need the param '{param}'", f"Add it under params. {hint}")

    def _add(self, code: str, message: str, hint: str, piece: Piece, field: str) -> None:
        deck, card_id = piece._key
        card = next(card for card in self._game.decks[deck] if card.id == card_id)
        self._findings.add(code, message, card.location_of(field), hint, card=card)


def param_location(game: Game, param: str | None) -> Location:
    params = game.settings.get("params")
    if params and isinstance(params.value, dict) and param in params.value:
        return params.value[param].location
    return game.settings["playtest"].location if "playtest" in game.settings else game.location
