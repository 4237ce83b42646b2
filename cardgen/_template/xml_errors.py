"""Why the XML that a layout yields cannot be read, in a designer's words."""

import html
import re
from typing import NamedTuple
from xml.parsers.expat import errors

from cardgen._core.wording import excerpt
from cardgen._template.elements import StartTag

_NAME = r"[^\W\d][\w.-]*"
_VALUE = rf"\s+({_NAME})\s*=\s*"
# In x="2 y="3", what follows the second quote shows that it does not end a value.
_ATTRIBUTE = rf"""{_VALUE}(?:"[^"<]*"|'[^'<]*')(?:(?![\w#])|(?={_NAME}=))"""
_SOUND_START = re.compile(rf"<({_NAME})(?:{_ATTRIBUTE})*")
_CURLY = "“”„«»‘’"
_STRAIGHT = 'Type straight ones, as in width="20", and turn off smart quotes in your editor.'
# What follows the sound start of a tag. The message and the hint can quote the pattern's groups.
_IN_A_TAG = (
    (r"\s*<!--", "a comment stands inside <TAG>", "Move it out, or write it as {# … #}."),
    (r"\s*/\s+>", "<TAG> has a space between / and >", "End it with />."),
    (r"\s*/?\s*(<|$)", "<TAG> lacks its closing >", "End it with > or />."),
    (r"\s*([,;])", r"<TAG> has a '\1' between its attributes", "Leave just a space there."),
    (rf"({_NAME})\s*=", r"in <TAG>, \1 has no space before it", "Put one there."),
    (rf"""{_VALUE}(["'][^"'<>]*)?[{_CURLY}]""", r"in <TAG>, \1 has curly quotes", _STRAIGHT),
    (
        rf'{_VALUE}"[^"<>=]*<[^"<>=\n]*"',
        r"in <TAG>, the value of \1 has a bare <",
        "Write &lt; instead.",
    ),
    (
        rf"""{_VALUE}["']""",
        r"in <TAG>, the quotes of \1 do not pair off",
        'Put one on each side, as in width="20". For one inside the value, write &quot;.',
    ),
    (_VALUE, r"in <TAG>, the value of \1 has no quotes", 'Write it as width="20".'),
    (
        rf"\s+({_NAME})\s*[:\"']",
        r"in <TAG>, \1 has no = after it",
        r'Write it as \1="…".',
    ),
    (
        rf"\s+({_NAME})(?= +{_NAME}\s*=) +({_NAME})",
        r"in <TAG>, \1 has no value",
        r'Give it one, as in \1="true". If it is one name, write \1-\2.',
    ),
    (rf"\s+({_NAME})", r"in <TAG>, \1 has no value", r'Give it one, as in \1="true".'),
    ("", "<TAG> cannot be read", 'Check its quotes and angle brackets: <box x="2" y="2"/>.'),
)


class XmlFault(NamedTuple):
    message: str
    hint: str
    at: int | None
    """An offset on its line. None if the fault is that of the element that is open."""


def xml_fault(reason: str, before: str, after: str, opened: list[StartTag]) -> XmlFault:
    """`reason` is expat's. `before` and `after` are the XML on each side of where it stopped."""
    if reason in (errors.XML_ERROR_TAG_MISMATCH, errors.XML_ERROR_NO_ELEMENTS):
        return _unpaired(after.partition(">")[0].strip(), opened, len(before))
    if reason == errors.XML_ERROR_JUNK_AFTER_DOC_ELEMENT:
        tag = after.partition(">")[0].partition("\n")[0] if after.startswith("<") else ""
        hint = "Move it inside <card> and </card>."
        return XmlFault("something follows the end of the card", hint, len(before + tag))
    if said := _in_characters(reason, before, after):
        return XmlFault(*said, len(before))
    is_at_start = reason in (errors.XML_ERROR_UNCLOSED_TOKEN, errors.XML_ERROR_MISPLACED_XML_PI)
    start = len(before) if is_at_start else max(0, before.rfind("<"))
    return _in_tag(before + after, start, len(before), opened)


def _unpaired(name: str, opened: list[StartTag], at: int) -> XmlFault:
    if not opened:
        return XmlFault(
            "this layout yields nothing", "Start with <card> and end with </card>.", None
        )
    tag, kind = opened[-1].tag, opened[-1].kind
    hint = f"Close it with </{tag}>, or end its tag with />."
    if kind.holds == "nothing":
        hint = f"End its tag with />, as in <{tag}/>."
    elif name and all(each.tag != name for each in opened):
        hint = f"To end the <{tag}> that is open, write </{tag}>. Otherwise remove it."
        return XmlFault(f"</{name}> has no <{name}> before it", hint, at)
    elif kind.holds == "text" and [each.tag for each in opened[-2:]] == [tag, tag]:
        hint = f"If it is to end the <{tag}> before it, give it a slash: </{tag}>."
    return XmlFault(f"<{tag}> is still open at {f'</{name}>' if name else 'the end'}", hint, None)


def _in_characters(reason: str, before: str, after: str) -> tuple[str, str] | None:
    if reason == errors.XML_ERROR_DUPLICATE_ATTRIBUTE:
        name = re.split(r"[\s=]", after)[0]
        return f"{name} is given twice in one tag", "Remove one of them."
    if reason == errors.XML_ERROR_UNDEFINED_ENTITY:
        names = re.finditer(r"&(?!(?:amp|lt|gt|quot|apos);)[^#;\s]+;", after)
        name = next((each[0] for each in names), "&name;")
        if len(meant := html.unescape(name)) == 1:
            return (
                f"a layout does not know {name}",
                f"Write &#{ord(meant)};, or type the character.",
            )
        return f"a layout does not know {name}", "Type the character itself. For &, write &amp;."
    if reason == errors.XML_ERROR_BAD_CHAR_REF:
        return "no character has the number after this &#", "Type the character itself."
    if before.rfind("<!--") > before.rfind("-->") and before.endswith("--"):
        return "a comment has -- inside it", "Take that out, or write the comment as {# … #}."
    if re.search(r"&#?[\w.:-]*\Z", before[-100:]):
        return "a bare & cannot stand in a layout", "Write &amp; instead."
    if after and not after[0].isprintable() and after[0] not in " \t\r\n":
        return (
            f"an invisible character (U+{ord(after[0]):04X}) is in the way",
            "Type that part again.",
        )
    return None


def _in_tag(xml: str, start: int, stumble: int, opened: list[StartTag]) -> XmlFault:
    text = xml[start:]
    if sound := _SOUND_START.match(text):
        rest = text[sound.end() :]
        if not re.match(r"\s*/?>", rest):
            pattern, message, hint = next(row for row in _IN_A_TAG if re.match(row[0], rest))
            found = re.match(pattern, rest)
            assert found
            at = start + sound.end() + (found.start(1) if re.match(_VALUE, rest) else 0)
            return XmlFault(found.expand(message.replace("TAG", sound[1])), found.expand(hint), at)
    if not opened and (stumble == 0 or not text.startswith("<") or sound):
        hint = "Move it inside <card> and </card>, or remove it."
        return XmlFault("something stands outside the card", hint, stumble)
    if sound:
        hint = "Write &gt; for a > in text."
        return XmlFault(f"the text at {excerpt(xml[stumble:], 12)} cannot be read", hint, stumble)
    if text.startswith("<!--"):
        return XmlFault("a comment is never closed", "End it with -->.", start)
    if text.startswith(("<!", "<?")):
        hint = "Remove it. A comment is written <!-- like this -->."
        return XmlFault(f"{excerpt(text.partition('>')[0] + '>')} cannot stand here", hint, start)
    if end := re.match(rf"<[/\\]\s*({_NAME})", text):
        return XmlFault(f"the end tag of <{end[1]}> is mistyped", f"Write </{end[1]}>.", start)
    hint = "Write &lt; instead. If it starts a tag, put the tag's name straight after it."
    return XmlFault("a bare < cannot stand in a layout", hint, start)
