"""The words that cardgen itself prints on the box and the rulebook, in the game's language."""

import re

from cardgen._core.findings import Findings
from cardgen._core.source import Location
from cardgen._core.values import show
from cardgen._core.wording import filled_in, or_in_other_words
from cardgen._data.languages import overlay_name, overlay_path
from cardgen._model.game import Game
from cardgen._model.translated import by_strings

_ICON_CREDIT = re.compile(r"Icons made by (.+)\. From (\S+), under (.+)\.")
_CREDIT = "Icons made by {authors}. From {site}, under {license}."
BOX_PHRASES = ("{count} of the {total}", "tuck box")
RULEBOOK_PHRASES = ("rules", "booklet", "1 booklet", _CREDIT)
"""With `BOX_PHRASES`, those that the code says. The others stand in the box's layouts."""


class Words:
    """Translations are keyed by these source texts, so rewording one breaks users' files."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._lacking: dict[str, None] = {}

    def __call__(self, value: object) -> object:
        """The `translate` filter of the box's layouts."""
        return by_strings(value, self._game, self._lacking.setdefault)

    def taken(self) -> list[str]:
        """The texts that have lacked a translation since it was last asked."""
        lacking = [*self._lacking]
        self._lacking.clear()
        return lacking

    def add_lacking(self, texts: list[str]) -> None:
        self._lacking |= dict.fromkeys(texts)

    def say(self, text: str, **values: object) -> str:
        """`text` translated, and then with each {name} filled in."""
        return filled_in(show(self(text)), values)

    def icon_credit(self, credit: str) -> str:
        if not (self._game.source and (parts := _ICON_CREDIT.fullmatch(" ".join(credit.split())))):
            return credit
        authors = parts[1].replace(" and ", ", ")
        return self.say(_CREDIT, authors=authors, site=parts[2], license=parts[3])

    def report(self, what: str, findings: Findings) -> None:
        """One note with each text in full, so that they can be copied."""
        game, code = self._game, self._game.language or ""
        if not self._lacking or code.partition("-")[0] == "en":
            return
        texts = ", ".join(f'"{text}"' for text in self._lacking)
        path = overlay_path(game, code)
        findings.add(
            "missing-translation",
            f"{what} has text with no translation into {code}: {texts}",
            Location(path) if path else game.location,
            or_in_other_words(f"Add each, with its quotes, under strings in {overlay_name(code)}."),
            severity="note",
        )
