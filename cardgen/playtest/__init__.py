"""Bots play the cards that get printed. What `__all__` names is public; see docs/playtesting.md."""

from cardgen._model.playtest_results import Report
from cardgen.playtest._checks import Checks
from cardgen.playtest._pieces import Piece, Pile
from cardgen.playtest._rules import Rules
from cardgen.playtest._simulation import simulate
from cardgen.playtest._table import Table
from cardgen.playtest._view import Bot, View

__all__ = ["Bot", "Checks", "Piece", "Pile", "Report", "Rules", "Table", "View", "simulate"]
