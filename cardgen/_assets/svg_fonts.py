"""The fonts that an SVG's text is set in, and substitutes for those that are not here."""

import re
from typing import NamedTuple
from xml.etree import ElementTree

from cardgen._assets.font_files import family_key
from cardgen._assets.fonts import DEFAULT_FAMILY, FontBook, covers
from cardgen._assets.svg_shapes import local_name
from cardgen._core.findings import Problem
from cardgen._core.wording import excerpt

_GENERIC_FAMILIES = (
    *("serif", "sans-serif", "monospace", "cursive", "fantasy", "system-ui", "rounded"),
    *("sans", "sans serif", "sansserif", "mono", "-apple-system", "math", "emoji"),
)
# In the shorthand `font`, the families follow the size.
_FAMILY = re.compile(
    r"((?<![\w-])font(?:-family\s*:|\s*:[^;}'\"]{0,80}?[0-9](?:px|pt|r?em|mm|%)(?:\s*/\s*\S+)?\s))"
    r"([^;}!]+)"
)
_STYLE_ENDING = re.compile(
    r"(?i)(?:[- ]?(?:regular|roman|(?:semi|extra)?bold|light|medium|black|italic|it|mt|ps))+$"
)


class SvgFonts(NamedTuple):
    files: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    """The names for which the default font stands in."""
    chosen: tuple[str, ...] = ()
    """What identifies each substitute that the designer chose."""

    @property
    def changes(self) -> list[tuple[str, str]]:
        return [
            (
                f"has text in {excerpt(name, 60)}, which is not a font here, "
                f"so it is set in {DEFAULT_FAMILY}",
                "Put the font in the game's fonts/, or convert the text to paths in its editor, "
                "or choose a substitute in game.yaml: "
                f"svg-fonts: {{{excerpt(name, 60)}: Alegreya}}",
            )
            for name in self.missing
        ]


def settle_fonts(root: ElementTree.Element, fonts: FontBook) -> SvgFonts:
    """Each list of fonts becomes the one that is here, spelled as resvg must have it."""
    texts = [element for element in root.iter() if local_name(element.tag) == "text"]
    if not texts:
        return SvgFonts()
    families, missing, chosen = {DEFAULT_FAMILY}, list[str](), list[str]()

    def settled(choice: str) -> str:
        if choice.strip().lower() in ("", "inherit"):
            return choice
        families.add(family := _family_among(choice, fonts, missing, chosen))
        return f"'{fonts.named(family, 400, False).font.file.family}'"

    def in_styles(text: str) -> str:
        return _FAMILY.sub(lambda found: found[1] + settled(found[2]), text)

    for element in root.iter():
        if local_name(element.tag) == "style":
            element.text = in_styles(element.text or "")
        for key, change in (("style", in_styles), ("font-family", settled)):
            if key in element.attrib:
                element.set(key, change(element.attrib[key]))
    styles = [(weight, italic) for weight in (400, 700) for italic in (False, True)]
    files = {fonts.named(family, *style).font.file for family in families for style in styles}
    characters = {c for text in texts for c in "".join(text.itertext()) if not c.isspace()}
    for character in sorted(characters):
        if not any(covers(file, character) for file in files):
            if not (found := fonts.covering(character, 400, False)):
                hint = "Convert the text to paths in its editor."
                raise Problem("bad-image", f"its fonts lack '{character}'", hint)
            files.add(found.font.file)
    paths = {str(file.path) for file in files}
    return SvgFonts(*(tuple(sorted({*each})) for each in (paths, missing, chosen)))


def _family_among(choice: str, fonts: FontBook, missing: list[str], chosen: list[str]) -> str:
    names = [name.strip(" \t\n'\"") for name in choice.split(",")]
    # Illustrator names a face, such as MyriadPro-Bold, where others name its family.
    spellings = [*names, *(_STYLE_ENDING.sub("", name[:100]) or name for name in names)]
    if family := next((name for name in names if fonts.has(name)), None):
        return family
    substitutes = {family_key(name): other for name, other in fonts.substitutes.items()}
    if family := next(filter(None, map(substitutes.get, map(family_key, spellings))), None):
        if (problem := fonts.named(family, 400, False).problem) and problem.code != "system-font":
            message = (
                f"the substitute for {excerpt(names[0])} under svg-fonts fails: {problem.message}"
            )
            raise Problem("bad-image", message, problem.hint)
        chosen += fonts.own_digests(family) or [family]
        return family
    if any(name.lower().removeprefix("ui-") in _GENERIC_FAMILIES for name in names):
        return DEFAULT_FAMILY
    if family := next((name for name in spellings if fonts.has(name)), None):
        return family
    missing.append(names[0])
    return DEFAULT_FAMILY
