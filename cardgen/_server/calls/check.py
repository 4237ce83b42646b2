"""What the Check screen asks: rules with their numbers, odds, settings and a file's text."""

from cardgen._server.protocol import call
from cardgen._studio.check import hands, settings, verdicts, vocabulary
from cardgen._studio.check.rule_list import RuleDraft
from cardgen._studio.live.open_game import OpenGame
from cardgen._studio.messages import GameRequest, checked_value


@call("check.rules")
def list_rules(game: OpenGame, request: GameRequest) -> verdicts.RuleStates:
    return verdicts.rule_states(game.reading)


class RuleTrialRequest(GameRequest, frozen=True):
    draft: RuleDraft


@call("check.try_rule")
def try_rule(game: OpenGame, request: RuleTrialRequest) -> verdicts.RuleTrial:
    return verdicts.try_rule(game.reading, request.draft)


class HandRequest(GameRequest, frozen=True):
    question: hands.HandQuestion


@call("check.odds")
def odds(game: OpenGame, request: HandRequest) -> hands.HandOdds:
    return hands.hand_odds(game.reading.source, request.question)


@call("check.vocabulary")
def list_vocabulary(game: OpenGame, request: GameRequest) -> vocabulary.Vocabulary:
    return vocabulary.vocabulary(game.reading.source)


@call("check.settings")
def list_settings(game: OpenGame, request: GameRequest) -> settings.GameSettings:
    return settings.game_settings(game.reading)


class FileTextRequest(GameRequest, frozen=True):
    file: str


@call("check.file")
def read_file(game: OpenGame, request: FileTextRequest) -> settings.FileText:
    return settings.file_text(game.reading, checked_value(request.file))
