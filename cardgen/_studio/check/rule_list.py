"""The rules of game.yaml as they are written, and that file with one of them changed."""

from cardgen._core.findings import Problem
from cardgen._core.source import Node, typed_value
from cardgen._data.section import items
from cardgen._edit.source_text import Refusal
from cardgen._edit.tree_edits import Steps, TreeText
from cardgen._model.game import Game
from cardgen._studio.check.rule_reading import read_sentence
from cardgen._studio.check.rule_writing import written_rule
from cardgen._studio.check.sentences import RuleSentence
from cardgen._studio.messages import Message, Value


class RuleDraft(Message, frozen=True):
    """A rule as the form has it: a sentence, or else text."""

    was: str | None
    """The text of the rule that it replaces, or None for a new one."""
    sentence: RuleSentence | None
    text: str


def entries_of(tree: TreeText, steps: Steps) -> list[tuple[Steps, Node]]:
    """A list's items. One alone may be written without its list."""
    node = tree.node_at(steps)
    is_list = node is not None and isinstance(node.value, list)
    return [([*steps, at] if is_list else steps, item) for at, item in enumerate(items(node))]


def with_entry(tree: TreeText, steps: Steps, value: Value) -> TreeText:
    return tree.with_value(steps, [*(typed_value(n) for _, n in entries_of(tree, steps)), value])


def without_entry(tree: TreeText, steps: Steps, entry: Steps) -> TreeText:
    """An empty list goes with its last item."""
    return tree.with_value(entry if len(entries_of(tree, steps)) > 1 else steps, None)


def rule_written_as(tree: TreeText, text: str) -> tuple[Steps, Node]:
    for steps, node in entries_of(tree, ["rules"]):
        if tree.text_at(steps) == text:
            return steps, node
    raise Refusal("That rule has been changed or removed elsewhere meanwhile.")


def with_rule(tree: TreeText, draft: RuleDraft, game: Game) -> tuple[TreeText, Steps]:
    """Also gives the way to that rule."""
    if draft.was is None:
        first = written_rule(draft.sentence, game) if draft.sentence else {"check": "true"}
        tree = with_entry(tree, ["rules"], first)
        steps, _ = entries_of(tree, ["rules"])[-1]
    else:
        steps, node = rule_written_as(tree, draft.was)
        if draft.sentence:
            tree = tree.with_value(steps, _changed(typed_value(node), draft.sentence, game))
    return (tree if draft.sentence else _with_text(tree, steps, draft.text)), steps


def _changed(old: Value, sentence: RuleSentence, game: Game) -> Value:
    """What the form has not changed stays as its author spelt it."""
    new, shown = written_rule(sentence, game), read_sentence(old, game)
    before = written_rule(shown, game) if shown else {}
    same = {key for key in before | new if before.get(key) == new.get(key)}
    kept = {key: old[key] for key in old if key in same or key == "id"} if shown else {}
    return {key: value for key, value in new.items() if key not in same} | kept


def _with_text(tree: TreeText, steps: Steps, text: str) -> TreeText:
    if not text.strip():
        raise Refusal("Write the rule.")
    try:
        changed = tree.with_text(steps, text.strip())
    except Problem as problem:
        raise Refusal(f"This cannot be read: {problem.message}. {problem.hint or ''}") from None
    if not ((node := changed.node_at(steps)) and isinstance(node.value, dict)):
        raise Refusal("Write one rule, with a key and its value on each line, and no dash.")
    return changed
