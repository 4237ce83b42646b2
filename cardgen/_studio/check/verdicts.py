"""Each rule with its numbers: those of the game, and one that is still being written."""

from dataclasses import replace
from typing import Literal
from weakref import WeakKeyDictionary

from cardgen._core.findings import CardgenError, Findings, Problem
from cardgen._core.source import Node, typed_value
from cardgen._core.urgency import give_way
from cardgen._core.wording import studio_words
from cardgen._edit.source_text import SourceText
from cardgen._edit.tree_edits import TreeText
from cardgen._model.game import Game
from cardgen._studio.check.phrases import Unfinished
from cardgen._studio.check.rule_list import RuleDraft, entries_of, with_rule
from cardgen._studio.check.rule_reading import read_sentence
from cardgen._studio.check.sentences import RuleSentence, sentence_words
from cardgen._studio.check.settings import read_tree
from cardgen._studio.messages import Message, error_words
from cardgen._studio.reading.reading import Reading
from cardgen._validation.rules.runner import check_rules
from cardgen._validation.rules.tables import smaller_tables

_TABLES: WeakKeyDictionary[Reading, dict[int, Game]] = WeakKeyDictionary()


class RuleOutcome(Message, frozen=True):
    state: Literal["holds", "fails", "faulty", "unfinished"]
    figures: str
    """Its numbers, or why there are none."""
    doubts: list[str]


class RuleState(Message, frozen=True):
    name: str
    """As its findings call it."""
    severity: str
    text: str
    line: int
    last_line: int
    sentence: RuleSentence | None
    words: str
    """The sentence, if there is one."""
    outcome: RuleOutcome


class RuleStates(Message, frozen=True):
    rules: list[RuleState]


class RuleTrial(Message, frozen=True):
    outcome: RuleOutcome
    text: str
    """As it would be written."""
    words: str


def rule_states(reading: Reading) -> RuleStates:
    if not (tree := read_tree(reading)):
        return RuleStates([])
    game, states = reading.source, []
    for steps, node in entries_of(tree, ["rules"]):
        give_way()
        text, value, line = tree.text_at(steps), typed_value(node), node.location.line or 1
        given = value if isinstance(value, dict) else {}
        sentence, (name, outcome) = read_sentence(value, game), _judged(reading, node)
        states.append(
            RuleState(
                name or str(given.get("name", "")),
                str(given.get("severity") or "error"),
                *(text, line, line + text.count("\n")),
                *(sentence, _words(sentence, game), outcome),
            )
        )
    return RuleStates(states)


def try_rule(reading: Reading, draft: RuleDraft) -> RuleTrial:
    """Nothing is written."""
    game = reading.source
    tree = read_tree(reading) or TreeText(SourceText(game.folders.game / "game.yaml", b""))
    try:
        tree, steps = with_rule(tree, draft, game)
    except Unfinished as error:
        return RuleTrial(RuleOutcome("unfinished", str(error), []), "", "")
    except CardgenError as error:
        told = (
            _told(error.message, error.hint) if isinstance(error, Problem) else error_words(error)
        )
        return RuleTrial(RuleOutcome("faulty", told, []), "", "")
    node = tree.node_at(steps)
    assert node
    return RuleTrial(_judged(reading, node)[1], tree.text_at(steps), _words(draft.sentence, game))


def _words(sentence: RuleSentence | None, game: Game) -> str:
    return sentence_words(sentence, game.deck(sentence.deck)) if sentence else ""


def _judged(reading: Reading, rule: Node) -> tuple[str, RuleOutcome]:
    """By the validator itself, so that the numbers are those of a build."""
    game, findings = reading.source, Findings()
    if reading not in _TABLES:
        _TABLES[reading] = smaller_tables(game)
    alone = replace(game, settings={**game.settings, "rules": Node([rule], rule.location)})
    verdicts = check_rules(alone, findings, _TABLES[reading])
    if not verdicts:
        reasons = (_told(finding.message, finding.hint) for finding in findings)
        return "", RuleOutcome("faulty", next(reasons, "Its deck cannot be read for now."), [])
    name, passed, figures = verdicts[0].name, verdicts[0].passed, verdicts[0].figures
    others = [_told(f.message.removeprefix(f"{name}: "), f.hint) for f in findings if not f.card]
    if cards := [
        finding.names[finding.card] or finding.card for finding in findings if finding.card
    ]:
        more = f" and {len(cards) - 1:,} more" * (len(cards) > 1)
        figures = figures if passed else f"Fails for {cards[0]}{more}: {figures}"
    doubts = [each for each in others if passed or figures.lower() not in each.lower()]
    return name, RuleOutcome("holds" if passed else "fails", figures, doubts)


def _told(message: str, hint: str | None) -> str:
    said = studio_words(message + ". " + (hint or "")).strip()
    return said[:1].upper() + said[1:]
