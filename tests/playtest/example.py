"""The manual's example games, and a tiny one whose rules a test writes."""

import re
from textwrap import dedent, indent

from tests.support import ROOT


def write_example(shop, page="playtesting.md"):
    manual = (ROOT / "docs" / page).read_text(encoding="utf-8")
    for language, name in (("yaml", "game.yaml"), ("python", "rules.py")):
        shop.write(name, re.search(f"```{language}\n(.*?)```", manual, re.DOTALL)[1])
    return shop


def edit(shop, name, old, new):
    text = (shop.folder / name).read_text(encoding="utf-8")
    assert old in text
    shop.write(name, text.replace(old, new))


def write_rules(shop, play, top="", cards="- {name: One}\n- {name: Two}"):
    """Three players. The body of `play` starts on line 9 of rules.py, and may set `points`."""
    head = """\
        from cardgen.playtest import Rules
        class Tiny(Rules):
            max_moves = 50
            def score(self, seat):
                return self.points[seat]
            def play(self):
                table = self.table
                points = self.points = [0] * table.players
    """
    shop.write("rules.py", dedent(head) + indent(dedent(play).strip("\n"), " " * 8) + "\n")
    return shop.game(cards, top=f"players: 3\nplaytest: rules.py\n{top}")
