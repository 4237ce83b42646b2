"""The page's charts of a snapshot."""

from cardgen._analysis.makeup import grouped, heading_of, summary, telling_fields
from cardgen._app.live.snapshot import Json, Snapshot
from cardgen._core.values import show


def charts_json(snapshot: Snapshot) -> Json:
    charts = []
    for deck in snapshot.game.decks.values():
        for path in telling_fields(deck, snapshot.game.languages):
            groups = grouped(deck, [path])
            numbers = summary(groups)
            bars = [[show(group.values[0]), group.copies] for group in groups]
            field, mean = heading_of(deck.labels, path), numbers and numbers.mean
            charts.append({"deck": deck.name, "field": field, "bars": bars, "mean": mean})
    return {"charts": charts}
