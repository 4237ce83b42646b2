"""A playtest's results as a person reads them."""

import textwrap
from collections.abc import Iterable, Sequence

from cardgen._cli.output import print_table, say
from cardgen._core.wording import counted
from cardgen._model.playtest_results import CardStanding, Proposal, Report, Spread, Standing

_CAVEAT = "Intervals and ± are at 95%, and ties share a win. These are bots' games, not people's."
_WIDTH = 100
_OUTCOMES = {
    "already-met": "The game meets every target as it is.",
    "met": "The proposal meets every target.",
    "nearer": "The proposal comes nearer, but misses a target. Widen the ranges.",
    "unconfirmed": "The proposal's lead did not hold on fresh seeds, so do not apply it. "
    "Add --games.",
    "no-better": "Nothing tried is better than the game as it is. Widen the ranges.",
}


def show_report(title: str, report: Report, all_cards: bool) -> None:
    bots = ", ".join(bot.name for bot in report.bots)
    say(f"{title}: {counted(report.games, 'game')}, {report.players} players, bots {bots}.")
    say(_endings(report))
    if report.scores and report.margin and report.length:
        say(f"Rounds: {_spread_words(report.length)}. Moves: {report.moves:.0f}.")
        say(f"Scores: {_spread_words(report.scores)}.")
        say(f"Winning margin: {_spread_words(report.margin)}.")
        say("")
        by_seat = f"By seat (a fair share is {1 / report.players:.1%})"
        _show_standings(by_seat, "Seat", zip(report.seat_names, report.seats, strict=True))
        say([*textwrap.wrap(report.seat_verdict.text, _WIDTH), ""])
        if len(report.bots) > 1:
            seats = "seats rotated" if report.rotated else "seats fixed; --rotate evens them out"
            by_bot = ((bot.name, bot) for bot in report.bots)
            _show_standings(f"By bot, for one player ({seats})", "Bot", by_bot)
    if report.events:
        rows = [(name, _mean(mean)) for name, mean in report.events.items()]
        print_table("Events", ("Event", "A game"), rows)
    _show_cards("Cards", report, all_cards)
    say(_CAVEAT)


def show_sweep(title: str, runs: Sequence[tuple[str, Report]], all_cards: bool) -> None:
    say(f"{title}: {counted(runs[0][1].games, 'game')} for each setting, on the same seeds.")
    rows = [
        (name, r.finished, r.stalled, _mean_of(r.length), _mean_of(r.scores), _wins(r, r.seats))
        for name, r in runs
    ]
    print_table("", ("Setting", "Finished", "Stalled", "Rounds", "Score", "Wins by seat, %"), rows)
    _show_seat_verdicts(runs)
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


def show_proposal(proposal: Proposal, games: int) -> None:
    counts = ", ".join(str(report.players) for report in proposal.confirmation)
    tried = counted(proposal.tried, "setting")
    say(f"Tried {tried}, with {counted(games, 'game')} each at {counts} players.")
    for name, reason in proposal.refused.items():
        say(f"Passed over {name}: {reason}.")
    say("")
    rows = [
        (target, f"{before:.2f}", f"{after:.2f}", "met" if met else "missed")
        for target, before, after, met in proposal.targets
    ]
    title = f"On {proposal.confirmation[0].games:,} fresh seeds, at the worst player count"
    print_table(title, ("Target", "Now", "Best found", ""), rows)
    if proposal.changes:
        print_table("Proposed changes", ("Setting", "Now", "Proposed", "Where"), proposal.changes)
    say(f"{_OUTCOMES[proposal.outcome]} No file was changed.")


def _endings(report: Report) -> str:
    if not report.stalled:
        return "All ended by the rules."
    return (
        f"{report.finished:,} ended by the rules, and {report.stalled:,} stalled, which count only "
        f"towards the events. Watch one with --replay {report.stalled_seeds[0]}."
    )


def _show_standings(title: str, header: str, standings: Iterable[tuple[str, Standing]]) -> None:
    rows = [
        (name, f"{each.win_rate:.1%}", _interval(each.interval), f"{each.mean_score:.1f}")
        for name, each in standings
    ]
    print_table(title, (header, "Wins", "Interval", "Score"), rows)


def _show_seat_verdicts(runs: Sequence[tuple[str, Report]]) -> None:
    settings: dict[str, list[str]] = {}
    for name, report in runs:
        settings.setdefault(report.seat_verdict.text, []).append(name)
    for text, names in settings.items():
        line = text if len(settings) == 1 else f"{'; '.join(names)}: {text}"
        say(textwrap.wrap(line, _WIDTH, subsequent_indent="  "))
    say("")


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


def _mean_of(spread: Spread | None) -> str:
    return f"{spread.mean:.1f}±{spread.error:.1f}" if spread else "-"


def _spread_words(spread: Spread) -> str:
    return (
        f"mean {_mean_of(spread)}, deviation {spread.deviation:.1f}, "
        f"nine in ten from {spread.low:g} to {spread.high:g}"
    )
