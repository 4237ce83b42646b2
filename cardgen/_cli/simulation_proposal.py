"""What `tune` found."""

import math
from dataclasses import asdict
from typing import Any

from cardgen._cli.summaries import say
from cardgen._cli.tables import print_table
from cardgen._core.wording import counted
from cardgen.playtest._tuning import Brief, Proposal, shortfall


def proposal_json(brief: Brief, proposal: Proposal) -> dict[str, Any]:
    def finite(value: float) -> float | None:
        return value if math.isfinite(value) else None

    return {
        "changes": [asdict(c) | {"location": str(c.location)} for c in proposal.changes],
        "met": shortfall(brief.targets, proposal.after) == 0,
        "targets": [
            {
                "target": target.text,
                "before": finite(target.worst(proposal.before)),
                "after": finite(target.worst(proposal.after)),
                "met": shortfall([target], proposal.after) == 0,
            }
            for target in brief.targets
        ],
        "tried": proposal.tried,
        "refused": proposal.refused,
        "confirmation": [report.as_json() for report in proposal.after],
    }


def show_proposal(brief: Brief, proposal: Proposal) -> None:
    counts = ", ".join(str(report.players) for report in proposal.after)
    games = counted(brief.games, "game")
    say(f"Tried {counted(proposal.tried, 'setting')}, with {games} each at {counts} players.")
    for name, reason in proposal.refused.items():
        say(f"Passed over {name}: {reason}.")
    say("")
    rows = [
        (
            target.text,
            f"{target.worst(proposal.before):.2f}",
            f"{target.worst(proposal.after):.2f}",
            "missed" if shortfall([target], proposal.after) else "met",
        )
        for target in brief.targets
    ]
    title = f"On {proposal.after[0].games:,} fresh seeds, at the worst player count"
    print_table(title, ("Target", "Now", "Best found", ""), rows)
    if proposal.changes:
        changes = [(c.key, c.old, c.new, c.location) for c in proposal.changes]
        print_table("Proposed changes", ("Setting", "Now", "Proposed", "Where"), changes)
    say(f"{_verdict(brief, proposal)} No file was changed.")


def _verdict(brief: Brief, proposal: Proposal) -> str:
    before, after = (shortfall(brief.targets, r) for r in (proposal.before, proposal.after))
    if not before:
        return "The game meets every target as it is."
    if not after:
        return "The proposal meets every target."
    if after < before:
        return "The proposal comes nearer, but misses a target. Widen the ranges."
    if proposal.changes:
        return "The proposal's lead did not hold on fresh seeds, so do not apply it. Add --games."
    return "Nothing tried is better than the game as it is. Widen the ranges."
