"""Which emoji are printed in colour, and from which font."""

from functools import cached_property
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from cardgen._assets.font_files import FontFile
from cardgen._assets.fonts import FontBook, covers, is_emoji, system_note
from cardgen._assets.pictures import Picture
from cardgen._core.findings import Problem
from cardgen._core.memo import Memo
from cardgen._files.folders import Folders

_AS_TEXT = "\ufe0e"


class Emoji(NamedTuple):
    picture: Picture
    height: float
    """In ems."""


class EmojiBook:
    def __init__(self, fonts: FontBook, folders: Folders, chosen: str | None) -> None:
        """`chosen` is game.yaml's `emoji-font`."""
        self._fonts, self._folders, self._chosen = fonts, folders, chosen
        self._found = Memo(self._find)
        self._in_family = Memo(fonts.in_color)

    @cached_property
    def _of_game(self) -> list[FontFile]:
        chosen = self._in_family[self._chosen] if self._chosen else []
        return [*chosen, *self._fonts.own_in_color]

    def is_on_offer(self, family: str) -> bool:
        return bool(self._chosen or self._of_game or self._in_family[family])

    def find(self, cluster: str, family: str) -> tuple[Emoji | None, Problem | None]:
        """One user-perceived character, in a text that is set in `family`."""
        return self._found[cluster, family]

    def fonts_for(self, text: str) -> list[str]:
        """What identifies the game's colour fonts that have an emoji of this text."""
        if text.isascii() or not self._of_game:
            return []
        clusters = [each for each in graphemes(text, True) if _is_shown_as_emoji(each, False)]
        faces = (next((f for f in self._of_game if covers(f, each)), None) for each in clusters)
        return sorted({f.digest if self._is_own(f) else f.family for f in faces if f})

    def _is_own(self, face: FontFile) -> bool:
        return face.path in self._fonts.own_paths

    def _find(self, key: tuple[str, str]) -> tuple[Emoji | None, Problem | None]:
        from cardgen._assets.color_glyphs import glyph_picture

        cluster, family = key
        named = self._in_family[family] if _is_shown_as_emoji(cluster, True) else []
        is_emoji_anywhere = _is_shown_as_emoji(cluster, False)
        if is_emoji_anywhere and self._chosen and not self._in_family[self._chosen]:
            return None, self._fonts.not_in_color(self._chosen)
        for face in (*named, *self._of_game * is_emoji_anywhere):
            try:
                found = covers(face, cluster) and glyph_picture(
                    face, cluster, self._folders, self._fonts
                )
            except Problem as problem:
                message = f"the font file '{face.path.name}' cannot draw '{cluster}': "
                return None, Problem("bad-font", message + problem.message, "Use another font.")
            if found:
                return Emoji(*found), None if self._is_own(face) else system_note(face, "")
        return None, None


def _is_shown_as_emoji(cluster: str, in_a_color_font: bool) -> bool:
    """Signs such as ♥ and ✔ are plain text too, unless their font or a selector says otherwise."""
    import regex

    if cluster.isascii() or _AS_TEXT in cluster:
        return False
    if in_a_color_font and regex.match(r"(?![©®™])\p{Extended_Pictographic}", cluster):
        return True
    return is_emoji(cluster) or bool(regex.search(r"\p{Emoji_Presentation}|\u20e3", cluster))
