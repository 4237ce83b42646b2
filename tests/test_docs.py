"""The manual and the schema name everything that the product has."""

import json
import re
from pathlib import Path

import click
import pytest

import cardgen
from cardgen._branding.box_settings import BOX_KEYS
from cardgen._cli import cli
from cardgen._core.codes import CODES
from cardgen._core.units import CARD_SIZES
from cardgen._data.deck_settings import CARD_KEYS
from cardgen._data.decks import DECK_KEYS
from cardgen._data.field_specs import FIELD_KEYS, FIELD_TYPES
from cardgen._data.game_file import GAME_KEYS
from cardgen._data.icons import ICON_KEYS
from cardgen._data.text_settings import STYLE_KEYS, TEXT_KEYS
from cardgen._data.theme import THEME_KEYS
from cardgen._model.theme import SHADES
from cardgen._project.designs.catalogue import designs, themes
from cardgen._sandbox.filters import FILTERS
from cardgen._validation.rules.runner import COMMON_KEYS, FORMS
from tests.support import ROOT

PAGES = {
    path.stem: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
SCHEMA = json.loads((ROOT / "templates/game.schema.json").read_text(encoding="utf-8"))
RULE_KEYS = {*COMMON_KEYS, *FORMS, *(key for form in FORMS.values() for key in form.keys)}


def lacking(names, text):
    code = " ".join(re.findall(r"```.*?```|`[^`\n]+`", text, re.DOTALL))
    return sorted(
        name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)
    )


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("layout-reference", FILTERS),
        (
            "game-files",
            {*GAME_KEYS, *DECK_KEYS, *CARD_KEYS, *FIELD_KEYS, *FIELD_TYPES, *CARD_SIZES},
        ),
        ("card-text", {*TEXT_KEYS, *STYLE_KEYS, *ICON_KEYS}),
        ("designs", {*THEME_KEYS, *SHADES, *designs(), *themes()}),
        ("validation", RULE_KEYS),
        ("python-api", cardgen.__all__),
        ("README", cli.commands),
    ],
)
def test_every_name_is_on_its_page(page, names):
    assert lacking(names, PAGES[page]) == []


def test_every_option_is_in_the_manual():
    parameters = (each for command in cli.commands.values() for each in command.params)
    options = {each.opts[0] for each in parameters if isinstance(each, click.Option)}
    assert lacking(options, "\n".join(PAGES.values())) == []


def test_every_code_is_listed_with_its_severity_and_a_fix():
    rows = re.findall(
        r"^\| `([a-z-]+)` \| (error|warning|note) \| \S", PAGES["findings"], re.MULTILINE
    )
    assert dict(rows) == CODES


def test_the_schema_has_exactly_the_keys():
    known = SCHEMA["definitions"]
    assert set(SCHEMA["properties"]) == set(GAME_KEYS)
    assert set(SCHEMA["properties"]["box"]["properties"]) == set(BOX_KEYS)
    assert set(SCHEMA["properties"]["theme"]["properties"]) == set(THEME_KEYS)
    text = SCHEMA["properties"]["text"]["properties"]
    assert set(text) == set(TEXT_KEYS)
    assert set(text["styles"]["items"]["properties"]) == set(STYLE_KEYS)
    assert set(known["deck"]["properties"]) == set(DECK_KEYS)
    assert set(known["card"]["anyOf"][1]["properties"]) == set(CARD_KEYS)
    assert set(known["field"]["anyOf"][1]["properties"]) == set(FIELD_KEYS)
    icon = SCHEMA["properties"]["icons"]["additionalProperties"]["anyOf"][1]
    assert set(icon["properties"]) == set(ICON_KEYS)
    assert set(known["rule"]["properties"]) == RULE_KEYS


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    folder, prose = (
        ROOT / ("" if page == "README" else "docs"),
        re.sub(r"```.*?```|`[^`]*`", "", PAGES[page], flags=re.DOTALL),
    )
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        assert (folder / file).exists()
        headings = re.findall(
            r"^#+ (.*)", PAGES[(folder / (file or page)).stem] if anchor else "", re.MULTILINE
        )
        assert not anchor or anchor in [
            re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
        ]


def test_no_page_is_over_3000_words():
    lengths = {page: len(text.split()) for page, text in PAGES.items()}
    assert {page: words for page, words in lengths.items() if words > 3000} == {}


def test_the_first_example_of_a_game_file_is_a_sound_game(shop):
    shop.write("game.yaml", re.search(r"```yaml\n(.*?)```", PAGES["game-files"], re.DOTALL)[1])
    assert shop.findings() == []


def test_the_api_example_runs(shop, capsys):
    exec(re.search(r"```python\n(.*?)```", PAGES["python-api"], re.DOTALL)[1], {})
    assert capsys.readouterr().out.split() == ["4", "1"]


def test_every_bundled_font_and_icon_set_has_its_licence():
    fonts = {path.parent for path in ROOT.glob("fonts/*/*.[ot]tf")}
    assert len(fonts) > 10
    for folder in fonts:
        assert "SIL OPEN FONT LICENSE" in (folder / "OFL.txt").read_text("utf-8").upper()
    (icons,) = filter(Path.is_dir, (ROOT / "templates/icons").iterdir())
    assert "creativecommons.org/licenses/by/3.0" in (icons / "CREDIT.txt").read_text("utf-8")
    assert (icons / "LICENSE.md").stat().st_size
