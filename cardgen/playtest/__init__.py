"""Bots play the cards that get printed. What `__all__` names is public; see docs/playtesting.md."""

from cardgen.playtest.checks import Checks
from cardgen.playtest.loading import rules_files
from cardgen.playtest.pieces import Piece, Pile
from cardgen.playtest.report import Report
from cardgen.playtest.rules import Bot, Rules
from cardgen.playtest.simulation import simulate
from cardgen.playtest.table import Table
from cardgen.playtest.view import View

__all__ = [
    "Bot",
    "Checks",
    "Piece",
    "Pile",
    "Report",
    "Rules",
    "Table",
    "View",
    "rules_files",
    "simulate",
]
