"""`glossary:`: the game's keywords, and how they are set."""

from cardgen._core.colors import parse_color
from cardgen._core.source import Node
from cardgen._data.section import Section
from cardgen._model.game import Keyword

KEYWORD_KEYS = ("text", "also", "weight", "style", "color")


def read_glossary(game: Section) -> list[Keyword]:
    keywords = []
    for word, node in game.entries("glossary").items():
        full = Node({"text": node}, node.location) if isinstance(node.value, str) else node
        section = Section(full, f"the keyword '{word}'", KEYWORD_KEYS, game.findings)
        keyword = Keyword(
            spellings=tuple(filter(str.strip, (word, *section.texts("also")))),
            text=section.text("text") or "",
            weight=section.choice("weight", ("normal", "bold")) or "bold",
            style=section.choice("style", ("normal", "italic")) or "normal",
            color=section.parse("color", parse_color),
        )
        keywords += [keyword] if keyword.spellings else []
    return keywords
