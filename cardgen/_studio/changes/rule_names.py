"""A rule that was given no name is named by its own sentence, which has to stay true."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardgen._core.source import typed_value
from cardgen._data.section import items
from cardgen._edit.tree_batches import TreeBatch
from cardgen._model.game import Game
from cardgen._studio.changes.settings import settings_tree
from cardgen._studio.check.rule_reading import read_sentence
from cardgen._studio.check.sentences import RuleSentence, sentence_words
from cardgen._studio.editing import Editing


@contextmanager
def rule_names_following(editing: Editing) -> Iterator[None]:
    """Round the renaming of a deck, a column or a param. A name of the designer's own stays."""
    unnamed = {at for at, sentence in _sentences(editing.reading.source) if not sentence.name}
    yield
    if not unnamed:
        return
    game = editing.reading.source
    names: dict[tuple[object, ...], str] = {
        ("rules", at, "name"): sentence_words(sentence, game.deck(sentence.deck))
        for at, sentence in _sentences(game)
        if at in unnamed and sentence.name
    }
    if names:
        tree = TreeBatch(settings_tree(editing).source)
        renamed = tree.reworded(lambda _, key: key, lambda at, text: names.get((*at,), text))
        editing.write(tree.source.path, renamed)


def _sentences(game: Game) -> Iterator[tuple[int, RuleSentence]]:
    for at, rule in enumerate(items(game.settings.get("rules"))):
        if sentence := read_sentence(typed_value(rule), game):
            yield at, sentence
