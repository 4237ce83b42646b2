"""Changes to a game's rules, and to which of its findings are silenced."""

from cardgen._core.codes import CODES
from cardgen._core.source import typed_value
from cardgen._edit.tree_edits import Steps, TreeText
from cardgen._files.names import NameBook, slug
from cardgen._studio.changes.settings import settings_tree
from cardgen._studio.check import rule_list
from cardgen._studio.check.rule_list import RuleDraft, entries_of, rule_written_as
from cardgen._studio.editing import Change, Editing, Refusal
from cardgen._studio.messages import Value, checked_value

_WORDS_IN_AN_ID = 6


class SaveRule(Change, frozen=True, tag="save_rule"):
    draft: RuleDraft

    def make(self, editing: Editing) -> None:
        checked_value(self.draft.text)
        tree, _ = rule_list.with_rule(settings_tree(editing), self.draft, editing.reading.source)
        editing.write(tree.source.path, tree.source)


class RemoveRule(Change, frozen=True, tag="remove_rule"):
    was: str
    """Its text."""

    def make(self, editing: Editing) -> None:
        tree = settings_tree(editing)
        steps, _ = rule_written_as(tree, self.was)
        id = tree.node_at([*steps, "id"])
        tree = rule_list.without_entry(tree, ["rules"], steps)
        if id and id.value not in _rule_ids(tree):  # To silence a rule that has gone is an error.
            for deck in (None, *editing.reading.source.decks):
                tree = _unsilenced(tree, deck, str(id.value))
        editing.write(tree.source.path, tree.source)


class Silence(Change, frozen=True, tag="silence"):
    name: str
    """A finding's code, or a rule's id."""
    deck: str | None
    cards: list[str]
    """The keys of some of that deck's cards, or none for all."""
    rule: str | None = None
    """The text of the one rule that is meant. It is given an id, which stands for `name`."""

    def make(self, editing: Editing) -> None:
        cards = [editing.reading.card(key).id for key in self.cards]
        tree, name, steps = settings_tree(editing), self.name, _silence_of(self.deck)
        if self.deck is not None and not tree.node_at(steps[:-1]):
            raise Refusal(f"The deck {self.deck} is no longer in the game.")
        if self.rule is not None:
            tree, name = _with_id(tree, self.rule)
        for place, node in entries_of(tree, steps) if cards else ():
            if isinstance(node.value, dict) and name in node.value:
                known = [typed_value(each) for _, each in entries_of(tree, [*place, name])]
                tree = tree.with_value([*place, name], [*dict.fromkeys([*known, *cards])])
                break
        else:
            entry: Value = {name: cards} if cards else name
            if entry not in (typed_value(node) for _, node in entries_of(tree, steps)):
                tree = rule_list.with_entry(tree, steps, entry)
        editing.write(tree.source.path, tree.source)


class Unsilence(Change, frozen=True, tag="unsilence"):
    name: str
    deck: str | None

    def make(self, editing: Editing) -> None:
        tree = _unsilenced(settings_tree(editing), self.deck, self.name)
        editing.write(tree.source.path, tree.source)


def _silence_of(deck: str | None) -> Steps:
    return ["silence"] if deck is None else ["decks", deck, "silence"]


def _unsilenced(tree: TreeText, deck: str | None, name: str) -> TreeText:
    steps = _silence_of(deck)
    for place, node in reversed(entries_of(tree, steps)):
        names = list(node.value) if isinstance(node.value, dict) else [node.value]
        if names == [name]:
            tree = rule_list.without_entry(tree, steps, place)
        elif name in names:
            tree = tree.with_value([*place, name], None)
    return tree


def _rule_ids(tree: TreeText) -> list[str]:
    nodes = (tree.node_at([*steps, "id"]) for steps, _ in entries_of(tree, ["rules"]))
    return [str(node.value) for node in nodes if node]


def _with_id(tree: TreeText, rule: str) -> tuple[TreeText, str]:
    steps, _ = rule_written_as(tree, rule)
    if id := tree.node_at([*steps, "id"]):
        return tree, str(id.value)
    name = tree.node_at([*steps, "name"])
    words = " ".join(str(name.value if name else "").split()[:_WORDS_IN_AN_ID])
    free = NameBook([*CODES, *_rule_ids(tree)]).claim(slug(words, "rule"), "")
    return tree.with_value([*steps, "id"], free), free
