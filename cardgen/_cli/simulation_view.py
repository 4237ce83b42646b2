"""A playtest's results as a person reads them, or as JSON."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Any

from cardgen._cli.common import echo_json
from cardgen._cli.summaries import say
from cardgen._cli.tables import print_table
from cardgen._core.values import evident_scalar, to_json
from cardgen._core.wording import counted
from cardgen.playtest._estimates import Spread
from cardgen.playtest._match import Match
from cardgen.playtest._report import CardStanding, Report, Standing
from cardgen.playtest._simulation import tell
from cardgen.playtest._sweep import Trial

_CAVEAT = "Intervals and ± are at 95%, and ties share a win. These are bots' games, not people's."


def as_json(trials: Sequence[Trial], reports: Sequence[Report]) -> dict[str, Any]:
    """With a sweep, the top level is the first setting's."""
    sweep = [
        {"setting": {k: to_json(evident_scalar(v)) for k, v in trial.setting.items()}}
        | report.as_json()
        for trial, report in zip(trials, reports, strict=True)
        if trial.setting
    ]
    return reports[0].as_json() | ({"sweep": sweep} if sweep else {})


def show_replay(match: Match, seed: int, as_json: bool) -> None:
    if not as_json:
        tell(match, seed, say)
        return
    story: list[str] = []
    with redirect_stdout(sys.stderr):
        outcome = tell(match, seed, story.append)
    echo_json({"seed": seed, "scores": outcome.scores, "events": outcome.events, "story": story})


def show_report(title: str, report: Report, all_cards: bool) -> None:
    bots = ", ".join(bot.name for bot in report.bots)
    say(f"{title}: {counted(report.games, 'game')}, {report.players} players, bots {bots}.")
    say(_endings(report))
    if report.scores and report.margin and report.length:
        say(f"Rounds: {_spread(report.length)}. Moves: {report.moves:.0f}.")
        say(f"Scores: {_spread(report.scores)}.")
        say(f"Winning margin: {_spread(report.margin)}.")
        say("")
        _show_standings(f"By seat (a fair share is {1 / report.players:.1%})", "Seat", report.seats)
        if len(report.bots) > 1:
            seats = "seats rotated" if report.rotated else "seats fixed; --rotate evens them out"
            _show_standings(f"By bot, for one player ({seats})", "Bot", report.bots)
    if report.events:
        rows = [(name, _mean(mean)) for name, mean in report.events.items()]
        print_table("Events", ("Event", "A game"), rows)
    _show_cards("Cards", report, all_cards)
    say(_CAVEAT)


def show_sweep(title: str, runs: Sequence[tuple[str, Report]], all_cards: bool) -> None:
    say(f"{title}: {counted(runs[0][1].games, 'game')} for each setting, on the same seeds.")
    rows = [
        (name, r.finished, r.stalled, _error(r.length), _error(r.scores), _wins(r, r.seats))
        for name, r in runs
    ]
    print_table("", ("Setting", "Finished", "Stalled", "Rounds", "Score", "Wins by seat, %"), rows)
    if len(runs[0][1].bots) > 1:
        names = [bot.name for bot in runs[0][1].bots]
        by_bot = [(name, *(_wins(r, [bot]) for bot in r.bots)) for name, r in runs]
        print_table("Wins by bot, for one player, %", ("Setting", *names), by_bot)
    if events := sorted({event for _, report in runs for event in report.events}):
        means = [(e, *(_mean(r.events.get(e, 0)) for _, r in runs)) for e in events]
        print_table("Events a game", ("Event", *(name for name, _ in runs)), means)
    for name, report in runs:
        if report.stalled:
            say(f"{name}: {_endings(report)}")
        _show_cards(f"Cards with {name}", report, all_cards)
    say(_CAVEAT)


def _endings(report: Report) -> str:
    if not report.stalled:
        return "All ended by the rules."
    return (
        f"{report.finished:,} ended by the rules, and {report.stalled:,} stalled, which count only "
        f"towards the events. Watch one with --replay {report.stalled_seeds[0]}."
    )


def _show_standings(title: str, header: str, standings: Sequence[Standing]) -> None:
    rows = [
        (each.name, f"{each.win_rate:.1%}", _interval(each.interval), f"{each.mean_score:.1f}")
        for each in standings
    ]
    print_table(title, (header, "Wins", "Interval", "Score"), rows)


def _show_cards(title: str, report: Report, all_cards: bool) -> None:
    cards = [card for card in report.cards if all_cards or card.outlier or not card.users]
    if report.cards and not cards:
        say(f"{title}: none stands out beyond noise. --cards lists them all.")
    if not cards:
        return
    rows = map(_card_row, sorted(cards, key=lambda card: (card.deck, -card.win_rate)))
    which = "" if all_cards else " that stand out from their deck (--cards lists all)"
    headers = ("Card", "Deck", "Uses a game", "Users win", "Interval", "")
    print_table(title + which, headers, rows)


def _card_row(card: CardStanding) -> tuple[str, ...]:
    if not card.users:
        return card.id, card.deck, "0", "", "", "never used"
    wins = (f"{card.win_rate:.1%}", _interval(card.interval))
    return card.id, card.deck, _mean(card.uses), *wins, card.outlier or ""


def _wins(report: Report, standings: Sequence[Standing]) -> str:
    if not report.finished:
        return "-"
    error = max(each.interval[1] - each.interval[0] for each in standings) / 2
    return " ".join(f"{100 * each.win_rate:.1f}" for each in standings) + f" ±{100 * error:.1f}"


def _interval(ends: tuple[float, float]) -> str:
    return f"{100 * ends[0]:.1f}–{ends[1]:.1%}"


def _mean(mean: float) -> str:
    return f"{mean:.2f}" if mean >= 0.01 else f"{mean:.1g}"


def _error(spread: Spread | None) -> str:
    return f"{spread.mean:.1f}±{spread.error:.1f}" if spread else "-"


def _spread(spread: Spread) -> str:
    return (
        f"mean {_error(spread)}, deviation {spread.deviation:.1f}, "
        f"nine in ten from {spread.low:g} to {spread.high:g}"
    )
