"""After any sequence of edits, the preview and a rebuild equal a cold build."""

import io
import random
from pathlib import Path

import pytest
from PIL import Image

import cardgen
from cardgen._studio.released.preview import ReleasedPreview

LAYOUT = """<card fill="{color}" padding="6"><image src="{{{{ card.art }}}}" height="20"/>
<text y="30" size="14" min-size="6" max-lines="1" same-size="{group}">{{{{ card.name }}}}</text>
<text y="40">{{{{ card.text | rich }}}} {{{{ card.double }}}} {{{{ stamp }}}}</text></card>"""


class Designer:
    def __init__(self, shop, suffix, seed):
        self.shop, self.file, self.random = shop, f"cards.{suffix}", random.Random(seed)
        self.rows = [[f"Card{n}", "1", "a.png", "Draw"] for n in range(5)]
        shop.write(
            "game.yaml",
            f"format: 1\ndecks: {{d: {{cards: {self.file}, layout: a.j2, computed: {{double: "
            f"card.cost * 2}}}}}}",
        )
        self.art(), self.layout(), self.save()

    def save(self):
        if self.file.endswith("csv"):
            return self.shop.write(
                self.file, "\n".join(map(",".join, [["name", "cost", "art", "text"], *self.rows]))
            )
        return self.shop.write(
            self.file,
            "".join(
                "- name: {}\n  cost: {}\n  art: {}\n  text: '{}'\n".format(*row)
                for row in self.rows
            ),
        )

    def text(self):
        row = self.random.choice(self.rows)
        row[1], row[3] = (
            str(self.random.randrange(99)),
            self.random.choice(["**Pay** 2", "a {acorn}", ""]),
        )
        return self.save()

    def rename(self):
        self.random.choice(self.rows)[0] = (
            "Long" * self.random.randrange(8) + str(self.random.random())[2:6]
        )
        return self.save()

    def shuffle(self):
        self.random.shuffle(self.rows)
        self.rows = [*self.rows[1:], [f"New{self.random.randrange(9999)}", "2", "a.png", ""]]
        return self.save()

    def art(self):
        return self.shop.image("a.png", (400, 200), tuple(self.random.choices(range(256), k=3)))

    def layout(self):
        color, group = (
            self.random.choice(["ivory", "pink", "white"]),
            self.random.choice(["", "name"]),
        )
        return self.shop.write("a.j2", LAYOUT.format(color=color, group=group))


@pytest.mark.parametrize(("suffix", "seed"), [("csv", 1), ("yaml", 2)])
def test_incremental_equals_cold(shop, open_game, suffix, seed):
    designer = Designer(shop, suffix, seed)
    session = ReleasedPreview(open_game())
    edits = [designer.text] * 6 + [
        designer.rename,
        designer.shuffle,
        designer.art,
        designer.layout,
    ] * 3
    designer.random.shuffle(edits)
    for step, edit in enumerate(edits):
        edit()
        session.game.reload()
        cardgen.write_images(".", "kept", dpi=50, bleed=3.175)
        cold = cardgen.write_images(".", f"cold{step}", dpi=50, bleed=3.175, cache=False).images
        assert {p.name: p.read_bytes() for p in Path("kept").iterdir()} == {
            p.name: p.read_bytes() for p in cold
        }
        for entry, path in zip(session.state()["cards"], cold, strict=True):
            with Image.open(path) as image:
                assert (
                    Image.open(io.BytesIO(session.game.images.png(entry["front"], 50))).tobytes()
                    == image.tobytes()
                )


def test_a_draft_is_what_saving_gives(shop, open_game):
    Designer(shop, "yaml", 3)
    session = ReleasedPreview(open_game())
    draft = session.draft("d/Card1", {"cost": "21", "text": "TODO {nope}"})
    session.edit("save", "d/Card1", draft["version"], {"cost": "21", "text": "TODO {nope}"})
    assert draft["front"] == session.state()["cards"][1]["front"]
    assert [finding["code"] for finding in draft["findings"]] == ["unknown-icon"]
