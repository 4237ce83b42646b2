"""A finding's advice for someone who is in the studio, and has no command line."""

import re

_IN_SETTINGS = "under Check, in Settings"
_REWORDED = (
    (r"`cardgen icons WORD` finds one.*?name\.", "The Icon button under a card's text finds one."),
    (r",? or allow its folder with --allow FOLDER", ""),
    (r"Add --allow .* to the command, or copy", "Copy"),
    (r": --card-size \S+ or card: .*? in game\.yaml", f". The size is {_IN_SETTINGS}"),
    (r", with card: in game\.yaml or with --card-size", f" {_IN_SETTINGS}"),
    (r", as with --card-size \w+", f". The size is {_IN_SETTINGS}"),
    (r"with --hide, or with hide in game\.yaml|with --hide", "in the design"),
    (r"another --layout", "another design"),
    (r"give --layout full-image", "choose a design that is all picture"),
    (r"`cardgen new` gives you a layout to change", "change the design"),
    (r"Run `cardgen pull` to fetch it\..*", "Download the sheet, and make a game from that file."),
    (r"Change the card, or the rule at .*", "Change the card, or the rule."),
)


def studio_advice(hint: str | None) -> str | None:
    for pattern, words in _REWORDED:
        hint = hint and re.sub(pattern, words, hint)
    return hint
