"""A finding's advice for someone who is in the studio, and has no command line."""

import os
import re
from pathlib import Path

from cardgen._core.source import display_path

_IN_SETTINGS = "under Check, in Settings"
_REWORDED = (
    (r"`cardgen icons WORD` finds one.*?name\.", "The Icon button under a card's text finds one."),
    (r",? or allow its folder with --allow FOLDER", ""),
    (r"Add --allow .* to the command, or copy", "Copy"),
    (r": --card-size \S+ or card: .*? in game\.yaml", f". The size is {_IN_SETTINGS}"),
    (r", with card: in game\.yaml or with --card-size", f" {_IN_SETTINGS}"),
    (r", as with --card-size \w+", f". The size is {_IN_SETTINGS}"),
    (r"Shorten .* No named size holds it\.", "Give it more room in the design, or put less in it."),
    (r"declaring the field with also: \[.*\]", "choosing Allow"),
    (r"with --hide, or with hide in game\.yaml|with --hide", "in the design"),
    (r"or declare the field with required: false\.", "or allow it to be empty."),
    (r"another --layout", "another design"),
    (r"give --layout full-image", "choose a design that is all picture"),
    (r"`cardgen new` gives you a layout to change", "change the design"),
    (r"Run `cardgen pull` to fetch it\..*", "Download the sheet, and make a game from that file."),
    (r"Change the card, or the rule at .*", "Change the card, or the rule."),
    (r"or move (the element at .*|the <pattern>\.)", "or move what lies over it."),
    (r"(?<=padding to )the element at .*(?=, to keep)", "the shape round it"),
    (r"this text, or the one at .*", "one of the two texts."),
)


def studio_advice(hint: str | None) -> str | None:
    for pattern, words in _REWORDED:
        hint = hint and re.sub(pattern, words, hint)
    return hint


def from_the_folder(words: str, folder: Path) -> str:
    """With the game's files named from its folder, wherever the studio was started."""
    return re.sub(rf"(?<= ){re.escape(display_path(folder) + os.sep)}", "", words)
