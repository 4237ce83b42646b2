"""What the engine says to someone at a command line, as it is said to someone in the studio."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from cardgen._core.findings import CardgenError, GameError, OptionError

_REWORDED = {
    r"^--[a-z-]+ takes": "This takes",
    r", or leave out fields with --hide": "",
    r"Try --jpeg 85": "Try 85",
    r"with --deck or --only, or add --jpeg 85": "or give the photographs a quality of 85",
    r"check --deck and --only": "choose other cards",
    r" with --deck( or --only)?": "",
    r"as in --base-url ": "as in ",
    r"with --base-url": "with their web address",
    r"with 'cardgen pdf'": "under Card sheets",
    r"Add --card-size (\S+)\.": r"Set the card size to \1 on the Check screen.",
    r"At .+?, give that deck `card: \{size: ([\w-]+).*?\}`": r"Give that deck the size \1",
    r"Give the deck a `back` in game.yaml": "Print one side, or add a back on the Design screen",
    r" To spread it over several sheets, .*": "",
    r"Run cardgen calibrate --orientation landscape, or give --back-offset": (
        "Line up its backs for landscape pages too, or choose portrait"
    ),
    r"Run cardgen calibrate first": "Choose another",
    r"To print without them, add --printer none": "To print without them, choose no printer",
    r" Try --save home\.": " Try Home.",
    r"run `cardgen mark-printed` again": "mark the cards as printed again",
    r",? or (choose another( folder with)?|name the place to write to with) -o": "",
    r"--alone needs a variant: .*": "First choose an expansion, a preset or a number of players.",
    r"Choose --alone or --changed": "This does not go with printing only what has changed",
    r", so nothing was written": "",
    r"(?<![\w-])--([a-z][a-z-]+)": lambda found: f"“{found[1].replace('-', ' ')}”",
}


def plainly(text: str) -> str:
    for pattern, words in _REWORDED.items():
        text = re.sub(pattern, words, text)  # type: ignore[call-overload]
    return text


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except GameError as error:
        first = next(each for each in error.findings if each.severity == "error")
        place = f" in {first.location.file.name}" if first.location else ""
        words = f"There is an error{place}: {first.message}. {first.hint or ''}"
        raise OptionError(plainly(words.strip())) from None
    except CardgenError as error:
        raise OptionError(plainly(str(error))) from None
