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


def bare_talk(
    rng: Random, hands: list[list[Card]], unplayed: list[Card], events: dict[str, int]
) -> dict[int, Card]:
    """What each player ends up having promised."""

    def pick(count: int) -> int:
        return int(rng.random() * count)

    ranks: dict[int, list[Card]] = {}
    for card in unplayed:
        ranks.setdefault(card[0], []).append(card)
    low, high, first = min(ranks), max(ranks), pick(PLAYERS)
    speakers, offers = [(first + turn) % PLAYERS for turn in range(PLAYERS)], {}
    for seat in speakers:
        hand = hands[seat]
        if (choice := pick(len(hand) + 2)) < len(hand):
            offers[seat] = hand[choice]
        elif choice == len(hand):
            lacking = [cs for each in ranks.values() if (cs := [c for c in each if c not in hand])]
            cards = lacking[pick(len(lacking))]
            offers[seat] = cards[pick(len(cards))]
    said = dict(offers)
    for seat in (seat for seat in speakers if seat in offers or seat not in said):
        ways = []
        for maker, offered in offers.items():
            if maker != seat:
                rank, middle = offered[0], (low + high) / 2
                cards = [card for card in ranks[rank] if card != offered]
                if min(high - rank, rank - low) <= 2:
                    far = (min if rank > middle else max)(hands[seat])
                    cards += [far] * ((far[0] - middle) * (rank - middle) < 0)
                ways += [(maker, cards)] * bool(cards)
        if (choice := pick(len(ways) + 1)) < len(ways):
            maker, cards = ways[choice]
            card = cards[pick(len(cards))]
            others = [c for c in ranks[offers[maker][0]] if c not in (card, offers[maker])]
            if (reply := pick(len(others) + 2)) == 0 or (reply > 1 and pick(2)):
                said[seat] = others[reply - 2] if reply else card
                offers.pop(seat, None)
                del offers[maker]
                events["deal"] += 1
    return said


def bare_day(
    rng: Random, hands: list[list[Card]], unplayed: list[Card], events: dict[str, int]
) -> list[Card]:
    said = bare_talk(rng, hands, unplayed, events)
    played = [hand.pop(int(rng.random() * len(hand))) for hand in hands]
    for card in played:
        unplayed.remove(card)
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


def bare_loop(games: int) -> tuple[float, dict[str, float]]:
    """Random Sharewood with its talk, and no engine. Gives the mean score and events a game."""
    rng, deck, points = Random(0), DECK.copy(), 0
    events = dict.fromkeys(("pair", "triple", "robin_hood", "promise_kept", "deal"), 0)
    for _ in range(games):
        rng.shuffle(deck)
        hands = [deck[seat * HAND : (seat + 1) * HAND] for seat in range(PLAYERS)]
        unplayed = DECK.copy()
        points += sum(bare_scores([bare_day(rng, hands, unplayed, events) for _ in range(DAYS)]))
    return points / games / PLAYERS, {name: count / games for name, count in events.items()}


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
    report, (score, events) = engine(5 * games), bare_loop(5 * games)
    assert report.scores
    print(f"Mean score: {report.scores.mean:.2f} in the engine, {score:.2f} in the bare loop")
    for name, mean in events.items():
        print(f"{name}: {report.events[name]:.2f} and {mean:.2f}")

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
