"""Yes and no, as designers and their spreadsheets write them."""

from collections.abc import Set

TRUTH_WORDS = {"true": True, "false": False, "yes": True, "no": False}
"""The words that mean the same wherever they stand."""

# A language a line, as yes/no. S/N and O/N are absent: they are as often points of the compass.
_LANGUAGES = (
    "y/n",
    "ja/nein j/n y/n wahr/falsch",
    "oui/non vrai/faux",
    "sí/no si/no verdadero/falso",
    "sì/no si/no vero/falso",
    "sim/não sim/nao verdadeiro/falso",
    "ja/nee j/n waar/onwaar",
    "ja/nej j/n sant/falskt sand/falsk",
    "ja/nei j/n sann/usann",
    "kyllä/ei tosi/epätosi",
    "tak/nie prawda/fałsz",
    "ano/ne pravda/nepravda",
    "igen/nem igaz/hamis",
    "da/nu da/ne",
    "evet/hayır evet/hayir doğru/yanlış doğru/yanliş",
    "да/нет истина/ложь так/ні",
    "ναι/όχι",
    "はい/いいえ",
    "是/否",
    "예/아니요 네/아니오",
    "✓/✗ ✔/✘ ✅/❌ ☑/☐",
)
_VOCABULARIES = [
    TRUTH_WORDS
    | {word: index == 0 for pair in language.split() for index, word in enumerate(pair.split("/"))}
    for language in _LANGUAGES
]
_ANY = {word: truth for words in _VOCABULARIES for word, truth in words.items()}
_NEED_A_PARTNER = {"sand", "sant", "sim", "tak", "ano", "vero", "nem"}
_NEED_A_PARTNER |= {word for word in _ANY if len(word) < 3} - {"no", "ja"}


def truth_of(word: str) -> bool | None:
    """What the word means in a column of truths, in any language."""
    return _ANY.get(word.strip().lower())


def are_truths(words: Set[str]) -> bool:
    """Whether a column of just these is one of truths. An N with no Y may be a rarity."""
    if any(word.lower() not in _ANY for word in words):
        return False
    words = {word.lower() for word in words}
    if not any(words <= vocabulary.keys() for vocabulary in _VOCABULARIES):
        return False
    return len({_ANY[word] for word in words}) == 2 or not words or not words <= _NEED_A_PARTNER
