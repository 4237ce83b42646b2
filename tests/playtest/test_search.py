from cardgen.playtest import _bots as bots
from tests.playtest.example import write_rules


def test_a_question_that_never_matters_gives_its_trials_to_the_next(shop, monkeypatch):
    play = """
    for _ in range(3):
        table.ask(0, "Chat?", range(4))
        points[0] += table.ask(0, "Take?", range(4))
    """
    trials, imagine = {}, bots.imagined_lead

    def counted(table, *rest):
        trials[table._questions] = trials.get(table._questions, 0) + 1
        return imagine(table, *rest)

    monkeypatch.setattr(bots, "imagined_lead", counted)
    write_rules(shop, play)
    report = shop.json("simulate", "--games", 1, "--bots", "search,random", "--jobs", 1)
    assert report["seats"][0]["mean_score"] == 9
    assert list(trials.values()) == [40, 40, 4, 74, 4, 74]


def test_a_question_that_starts_to_matter_is_searched_again(shop):
    play = """
    for worth in (0, 0, 1, 100):
        points[0] += worth * table.ask(0, "Take?", range(10))
    """
    write_rules(shop, play)
    report = shop.json("simulate", "--games", 10, "--bots", "search,random")
    assert report["seats"][0]["mean_score"] > 900


def test_table_talk_is_not_searched_and_does_not_shorten_the_lookahead(shop):
    play = """
    type(self).table_talk, type(self).lookahead = ["Chat?"], 3
    points[1] = table.ask(0, "Chat?", range(4))
    taken = table.ask(0, "Take?", range(10))
    for _ in range(20):
        table.ask(1, "Chat?", range(4))
    points[0] = taken - points[1] * 100 + table.ask(0, "Chat?", [0, 50])
    """
    report = write_rules(shop, play).json("simulate", "--games", 5, "--bots", "search,random")
    assert report["seats"][0]["mean_score"] == 9
