"""The names that users write in their files and scripts, as lines of text for interface.txt.

Settings, elements and attributes are not among them, as the sample games use each of those.
"""

import re
import tomllib

import cardgen
from cardgen._assets.font_files import bundled_fonts
from cardgen._core.codes import CODES
from cardgen._core.units import CARD_SIZES, PAPER_SIZES
from cardgen._data.field_specs import FIELD_TYPES
from cardgen._export.targets.registry import TARGETS
from cardgen._files.image_names import IMAGE_SUFFIXES
from cardgen._layout.elements import ELEMENTS
from cardgen._project.bundled_rules import bundled_rules
from cardgen._project.designs.catalogue import designs, themes
from cardgen._rulebook.values import COMMANDS
from cardgen._sandbox import lookup
from cardgen._sandbox.filters import TESTS
from cardgen._server.released import RELEASED_ROUTES
from cardgen._template import rich_marks
from cardgen._template.layouts import Layouts
from cardgen.playtest._loading import find_source
from cardgen.playtest._targets import MEASURES
from tests.support import BUNDLED_GAMES, ROOT

_TEMPLATES = ROOT / "templates"


def names():
    games = [cardgen.load(ROOT / "card_data" / name) for name in BUNDLED_GAMES]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    kinds = {
        "box words": _box_words(),
        "card size": _sizes(CARD_SIZES),
        "card text": _card_text(),
        "design": designs(),
        "environment": _variables(),
        "export target": TARGETS,
        "field type": FIELD_TYPES,
        "filter": Layouts(games[0], ELEMENTS).filter_names,
        "finding": CODES,
        "font": (file.family for file in bundled_fonts()),
        "game": (f"{game.name} {name}" for game in games for name in _parts_of(game)),
        "layout": _layouts(),
        "paper": _sizes(PAPER_SIZES),
        "picture": IMAGE_SUFFIXES,
        "playtest": bundled_rules(),
        "program": project["scripts"] | project["gui-scripts"],
        "route": (f"{min(route.methods)} {route.path}" for route in RELEASED_ROUTES),
        "rulebook": (f"{{{command}}}" for command in COMMANDS),
        "test": TESTS,
        "theme": themes(),
        "tune target": MEASURES,
        "value": _values(),
    }
    return [f"{kind} {name}" for kind, each in kinds.items() for name in each]


def _sizes(table):
    return [f"{name} {size}" for name, size in table.items()]


def _box_words():
    """Translations are keyed by these texts: those that the manual lists and cardgen still has."""
    code = _text_of([*_in("box/"), *_code("_branding"), *_code("_rulebook"), *_code("_tuckbox")])
    manual = _text_of(ROOT.glob("docs/*.md"))
    rows = manual.partition("| Source text | Where |")[2].partition("\n\n")[0].splitlines()
    listed = (text for row in rows for text in re.findall("`(.+?)`", row.partition(" | ")[0]))
    kept = (text for text in listed if f'"{text}"' in code or f"'{text}'" in code)
    return {*re.findall(r'"([^"\n]+)" \| translate', code), *kept}


def _card_text():
    for tag, attributes in rich_marks._ALLOWED.items():
        yield from (f"<{tag} {name}>" for name in attributes)
    yield from (f"<{tag}> for <{same}>" for tag, same in rich_marks._SAME_TAG.items())
    yield from (f"{name}= for {same}=" for name, same in rich_marks._SAME_ATTRIBUTE.items())


def _layouts():
    """Those that a game can name without having a copy."""
    paths = (path for folder in ("", "gallery/", "box/", "starter/") for path in _in(folder))
    return [path.relative_to(_TEMPLATES).as_posix() for path in paths]


def _in(folder):
    return _TEMPLATES.glob(f"{folder}*.xml.j2")


def _parts_of(game):
    rules = find_source(game).load()
    yield from (f"deck {name}" for name in game.decks)
    yield from (f"card {card.deck}/{card.id}" for card in game.cards)
    yield from (f"param {name}" for name in game.params)
    yield from (f"preset {name}" for name in game.settings["presets"].value)
    yield from (f"bot {name}" for name in rules.bots)
    yield from (f"event {name}" for name in rules.events)


def _values():
    pairs = [(kind, name) for kind, each in lookup._EXPOSED.items() for name in each]
    return [f"{kind.__name__.lower()}.{name}" for kind, name in (*pairs, *lookup._DERIVED)]


def _variables():
    return re.findall(r'"(CARDGEN_[A-Z_]+)"', _text_of(_code(".")))


def _code(package):
    return (ROOT / "cardgen" / package).rglob("*.py")


def _text_of(files):
    return "".join(path.read_text(encoding="utf-8") for path in files)
