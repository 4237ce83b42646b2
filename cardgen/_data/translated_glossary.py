"""A translation's `glossary:`: each keyword's word, other spellings and text."""

from collections.abc import Mapping

from cardgen._core.findings import Findings
from cardgen._core.source import Node
from cardgen._core.wording import excerpt, listed, or_in_other_words, suggest
from cardgen._data.languages import Overlay, overlay_name
from cardgen._data.section import Section
from cardgen._model.game import Game, Keyword

TRANSLATED_KEYS = ("word", "also", "text")


def translate_glossary(
    game: Game, code: str, overlay: Overlay, findings: Findings
) -> list[Keyword]:
    """The keywords in their order and their styles. `strings` fills in what is not given."""
    words = [keyword.spellings[0] for keyword in game.glossary]
    for word, node in overlay.glossary.items():
        if word not in words:
            message = f"{excerpt(word)} is not a keyword of the glossary in game.yaml"
            findings.add("unknown-key", message, node.heading, suggest(word, words))
    sections = [_section(word, overlay.glossary.get(word), findings) for word in words]
    for keyword, section in zip(game.glossary, sections, strict=True):
        _add_to_strings(keyword, section, overlay)
    strings = overlay.texts()
    _report_gaps(game, code, overlay, strings, findings)
    return [_keyword(*pair, strings) for pair in zip(game.glossary, sections, strict=True)]


def _section(word: str, node: Node | None, findings: Findings) -> Section:
    if node and isinstance(node.value, str) and not node.is_empty:
        message = f"{excerpt(node.value)} could be the keyword's word or its text"
        hint = f"Say which: {word}: {{word: …, text: …}}"
        findings.add("bad-setting", message, node.location, hint)
        node = None
    return Section(node, f"the keyword '{word}'", TRANSLATED_KEYS, findings)


def _add_to_strings(keyword: Keyword, section: Section, overlay: Overlay) -> None:
    """So that a field or a layout that names the keyword has it translated too."""
    for key, written in (("word", keyword.spellings[0]), ("text", keyword.text)):
        if written and section.text(key):
            overlay.strings.setdefault(written, section.nodes[key])


def _keyword(source: Keyword, section: Section, strings: Mapping[str, str]) -> Keyword:
    word = section.text("word") or strings.get(source.spellings[0], "").strip()
    spellings = (*([word] if word else source.spellings), *section.texts("also"))
    text = section.text("text") or strings.get(source.text, source.text)
    return source._replace(spellings=tuple(filter(str.strip, spellings)), text=text)


def _report_gaps(
    game: Game, code: str, overlay: Overlay, strings: Mapping[str, str], findings: Findings
) -> None:
    gaps = {}
    for keyword in game.glossary:
        if (word := keyword.spellings[0]) not in strings:
            gaps[word] = f"'{word}'"
        elif keyword.text and keyword.text not in strings:
            gaps[word] = f"the text of '{word}'"
    if first := next(iter(gaps), None):
        message = f"the glossary has no translation into {code} for {listed(gaps.values())}"
        hint = f"In {overlay_name(code)}, write glossary: {{{first}: {{word: …, text: …}}}}"
        node = overlay.glossary.get(first) or game.settings["glossary"]
        findings.add("missing-translation", message, node.heading, or_in_other_words(hint))
