"""What the playtest engine costs, how it scales over cores, and whether its memory stays flat.

Run with `python benchmarks/playtest.py`. Every figure is a ratio within this one run.
"""

import argparse
import os
import platform
import statistics
import time
import tracemalloc
from collections.abc import Callable
from random import Random

import cardgen
from cardgen.playtest import Report, simulate

PLAYERS, HAND, DAYS = 5, 7, 6
DECK = [(rank, suit) for suit in range(3) for rank in range(1, 14)]
Card = tuple[int, int]


def bare_day(rng: Random, hands: list[list[Card]], events: dict[str, int]) -> list[Card]:
    first, said = rng.randrange(PLAYERS), {}
    for turn in range(PLAYERS):
        if saying := int(rng.random() * (len(DECK) + 1)):
            said[(first + turn) % PLAYERS] = DECK[saying - 1]
    played = [hand.pop(int(rng.random() * len(hand))) for hand in hands]
    events["promise_kept"] += sum(played[seat] == card for seat, card in said.items())
    ranks, held = [rank for rank, _ in played], played.copy()
    for rank in set(ranks):
        if ranks.count(rank) > 1:
            seats = [seat for seat in range(PLAYERS) if ranks[seat] == rank]
            events["pair" if len(seats) == 2 else "triple"] += 1
            for place, seat in enumerate(seats):
                held[seat] = played[seats[place - 1]]
    high, low = max(ranks), min(ranks)
    if ranks.count(high) == ranks.count(low) == 1:
        events["robin_hood"] += 1
        rich, poor = ranks.index(high), ranks.index(low)
        held[rich], held[poor] = held[poor], held[rich]
    return held


def bare_scores(days: list[list[Card]]) -> list[int]:
    sums = [[0] * PLAYERS for _ in range(3)]
    best = [[0] * PLAYERS for _ in range(3)]
    for held in days:
        for seat, (rank, suit) in enumerate(held):
            sums[suit][seat] += rank
            best[suit][seat] = max(best[suit][seat], rank)
    richest = [max(suit) for suit in sums]
    return [
        sum(best[suit][seat] for suit in range(3) if sums[suit][seat] != richest[suit])
        for seat in range(PLAYERS)
    ]


def bare_loop(games: int) -> tuple[float, float]:
    """Random Sharewood with its talk, and no engine. Gives the mean score and Robin's trades."""
    rng, deck, points = Random(0), DECK.copy(), 0
    events = dict.fromkeys(("pair", "triple", "robin_hood", "promise_kept"), 0)
    for _ in range(games):
        rng.shuffle(deck)
        hands = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(PLAYERS)]
        points += sum(bare_scores([bare_day(rng, hands, events) for _ in range(DAYS)]))
    return points / games / PLAYERS, events["robin_hood"] / games


def seconds(work: Callable[[], object], clock: Callable[[], float]) -> float:
    began = clock()
    work()
    return clock() - began


def show(name: str, ratios: list[float], target: str) -> None:
    spread = f"{min(ratios):.2f} to {max(ratios):.2f} in {len(ratios)} pairs"
    print(f"{name}: {statistics.median(ratios):.2f}× ({spread}; target {target})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="in each timing of the overhead")
    games = parser.parse_args().games
    game = cardgen.load("sharewood")

    def engine(count: int, jobs: int = 1) -> Report:
        return simulate(game, games=count, players=PLAYERS, bots=["random"], jobs=jobs)

    def peak(count: int) -> int:
        tracemalloc.start()
        engine(count)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores")
    report, (score, robin) = engine(5 * games), bare_loop(5 * games)
    assert report.scores
    print(f"Mean score: {report.scores.mean:.2f} in the engine, {score:.2f} in the bare loop")
    print(f"Robin Hood's trades: {report.events['robin_hood']:.2f} and {robin:.2f}")

    cpu, wall = time.process_time, time.perf_counter
    pairs = [
        (seconds(lambda: engine(games), cpu), seconds(lambda: bare_loop(games), cpu))
        for _ in range(15)
    ]
    print(f"The engine plays {games / min(ours for ours, _ in pairs):,.0f} games a second")
    show("Engine time over the bare loop's", [ours / bare for ours, bare in pairs], "at most 4")

    many = 30 * games
    speedups = [
        seconds(lambda: engine(many), wall) / seconds(lambda: engine(many, 2), wall)
        for _ in range(3)
    ]
    show("Two cores over one, start-up included", speedups, "at least 1.7")

    few, more = peak(games), peak(10 * games)
    print(
        f"Peak memory for ten times the games: {more / few:.2f}× "
        f"({few // 1024} KiB for {games:,}, {more // 1024} KiB for {10 * games:,})"
    )


if __name__ == "__main__":
    main()
