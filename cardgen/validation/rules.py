"""The `rules:` of game.yaml."""

from cardgen.core.findings import Findings
from cardgen.core.model import Game


def check_rules(game: Game, findings: Findings) -> None:
    pass
