"""Which tag of a layout is which, after a change that was not made tag by tag."""

from difflib import SequenceMatcher

from cardgen._template.layout_source import LayoutSource, SourceTag

_MOST_COMPARED = 50


def matching_tags(old: LayoutSource, new: LayoutSource) -> dict[int, int]:
    """Where each tag now starts, by where it did. One that has gone is left out."""
    before, after = list(old.tags.values()), list(new.tags.values())
    ours, theirs = ([tag.start_tag.of(tag.source.text) for tag in tags] for tags in (before, after))
    pairs: dict[SourceTag, SourceTag] = {}
    gone, come = list[SourceTag](), list[SourceTag]()
    changed = []
    for kind, i1, i2, j1, j2 in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        if kind == "equal":
            pairs.update(zip(before[i1:i2], after[j1:j2], strict=True))
        else:
            gone += before[i1:i2]
            come += after[j1:j2]
            changed.append((before[i1:i2], after[j1:j2]))
    # First those that have moved, and then those that have changed where they stand.
    for least, (olds, news) in [(0.6, (gone, come)), *((0, each) for each in changed)]:
        taken = set(pairs.values())
        olds = [tag for tag in olds if tag not in pairs][:_MOST_COMPARED]
        news = [tag for tag in news if tag not in taken][:_MOST_COMPARED]
        likely = [(_likeness(a, b), a, b) for a in olds for b in news if a.name == b.name]
        for likeness, one, other in sorted(likely, key=lambda each: -each[0]):
            if likeness >= least and one not in pairs and other not in taken:
                pairs[one] = other
                taken.add(other)
    return {one.start_tag.start: other.start_tag.start for one, other in pairs.items()}


def _likeness(one: SourceTag, other: SourceTag) -> float:
    first, second = _traits(one), _traits(other)
    if any(trait.startswith("id=") for trait in first & second):
        return 2
    return 2 * len(first & second) / (len(first) + len(second))


def _traits(tag: SourceTag) -> set[str]:
    text = tag.source.text
    content = text[tag.start_tag.end : tag.end_tag.start] if tag.end_tag else ""
    return {f">{content.strip()}", *(each.span.of(text) for each in tag.attributes)}
