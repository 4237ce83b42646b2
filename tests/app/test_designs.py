import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import cardgen
from cardgen._core.units import Size
from cardgen._faces.faces import FacePipeline
from cardgen._model.theme import evident_color
from cardgen._project.designs.back_names import name_among
from cardgen._project.designs.catalogue import FOLDER, designs, themes
from cardgen._project.designs.fitting import fit_design, theme_settings
from cardgen._project.designs.scaling import scaled
from cardgen._project.designs.slots import fill_slots, not_shown
from cardgen._project.designs.type_colors import type_colors
from cardgen._project.scaffold import SCHEMA
from cardgen._studio.changes.redesign import design_theme
from cardgen._studio.home.gallery import list_designs, sample_game
from tests.data.samples import write_table

DESIGNS = list(designs())
ODD_CARDS = """Name,Type,Cost,Art,Text,Flavor,Attack,Health
The Honourable Keeper of the Gardens,Legendary Creature,10,photo.png,"{}",It grows.,10,12
,Spell,,,Draw a card.,,,
Axe,,X,battle-axe,,,1,
""".format("Each other player reveals the top three cards of their deck, then picks one. " * 3)
_CONTROLS = re.compile(
    r"""\{\{\ (
        theme\.(fonts|weights)\.\w+ | theme\.emblems\[card\.type\]
        | theme\.(colors\.\w+ | types\[card\.color\])(\.(pale|light|deep|dark|text))?
        | card\.\w+(\ \|\ (rich | picture | icon\('[\w-]+'\)))? | deck\.fields\.\w+ | game\.title
    )\ \}\}
    | \{%\ (if\ card\.\w+\ (is\ filled | (not\ )?in\ \[[\d,\ ]+\]) | endif)\ %\}""",
    re.VERBOSE,
)


def written(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def faults(folder):
    return [(f.code, f.message) for f in cardgen.validate(folder) if f.severity != "note"]


def deck_of(shop, sheet):
    shop.write("c.csv", sheet)
    game = cardgen.load(shop.folder / "c.csv")
    return game, next(iter(game.decks.values()))


def texts(shop, game="g", side="front"):
    loaded = cardgen.load(shop.folder / game)
    faces = FacePipeline(loaded).one_card(loaded.cards[0]).faces[0]
    return [" ".join(block.text.split()) for block in getattr(faces, side).texts]


@pytest.mark.parametrize("name", DESIGNS)
def test_a_design_is_written_plainly(name):
    for layout in designs()[name].layouts.values():
        assert not re.search("[{}]", _CONTROLS.sub("", layout))
        ids = [re.match(r'\w+ id="([^"]+)"', tag) for tag in re.findall(r"<(?!/|b>)(.*)", layout)]
        assert all(ids) and len({each[1] for each in ids}) == len(ids)


def test_every_folder_is_a_listed_design():
    assert {path.name for path in FOLDER.iterdir() if path.is_dir()} == set(DESIGNS)


@pytest.mark.parametrize("name", DESIGNS)
@pytest.mark.slow
def test_a_sample_shows_its_columns_and_has_no_fault_in_any_theme(tmp_path, name):
    for theme in themes():
        files = sample_game(name, theme=theme)
        assert faults(written(tmp_path / theme, files)) == [], theme
    settings = yaml.safe_load(files[Path("game.yaml")])
    jsonschema.validate(settings, yaml.safe_load(SCHEMA.read_bytes()))
    game = cardgen.load(tmp_path / theme)
    deck = game.decks["cards"]
    assert deck.back and deck.format == designs()[name].format
    assert fit_design(designs()[name], game, deck).not_shown == []


@pytest.mark.parametrize("name", DESIGNS)
def test_a_design_takes_a_strangers_cards(shop, name):
    shop.write("c.csv", ODD_CARDS)
    shop.image("photo.png", (1200, 1200))
    shop.run("new", "g", "--from", "c.csv", "--design", name)
    assert [fault for fault in faults("g") if fault[0] != "cropped-image"] == []
    shop.write("words.csv", "Word\nLighthouse\nKettle")
    shop.run("new", "words", "--from", "words.csv", "--design", name)
    assert faults("words") == []
    assert "lighthouse" in [text.lower() for text in texts(shop, "words")]


@pytest.mark.parametrize("name", DESIGNS)
def test_a_design_takes_other_sizes_of_like_shape(shop, name):
    sizes = {
        "character": ["large", "60x104"],
        "landscape": ["88x57", "127x89"],
        "token": ["30x30", "50x50"],
        "hex-tile": ["39x45", "78x90"],
    }
    for size in sizes.get(name, ["bridge", "mini", "jumbo"]):
        shop.run("new", size, "--design", name, "--card-size", size)
        assert faults(size) == [], size


def test_slots_follow_the_roles_and_the_rest_is_named(shop):
    sheet = "Beast,Price,Kind,Rules,Speed,Home,Notes,Qty\nHare,2,Wild,Jump a foe.,5,The field,{},3"
    _, deck = deck_of(shop, sheet.format("Far too strong. " * 30))
    standard, token = (fill_slots(designs()[name], deck) for name in ("standard", "token"))
    assert standard == {
        "title": ["beast"],
        "cost": ["price"],
        "type": ["kind"],
        "text": ["rules"],
        "stat1": ["speed"],
        "details": ["home"],
        "color": ["kind"],
    }
    assert not_shown(deck, standard) == ["notes"]
    assert not_shown(deck, token) == ["rules", "speed", "home", "notes"]
    (listed,) = (design for design in list_designs() if design.name == "token")
    assert (listed.width, listed.shape) == (38, "round")
    assert "no place for 'Notes'" in shop.run("new", "g", "--from", "c.csv").stderr


def test_fitting_a_design_writes_nothing(shop):
    game, deck = deck_of(shop, "Name,Cost,Text\nAxe,2,Chop wood.")
    before = sorted(shop.folder.rglob("*"))
    files = fit_design(designs()["resource"], game, deck)
    assert "card.cost" in files.front and files.not_shown == []
    assert sorted(shop.folder.rglob("*")) == before
    assert design_theme(game, files, False)["fonts"]["title"] == "Limelight"


def test_odd_headings_stay_text(shop):
    headings = ["{{ 1/0 }}", 'it\'s "<b>" & %}', "card.title", "title", "a\\b", "größe"]
    row = ",".join('"{}"'.format(heading.replace('"', '""')) for heading in headings)
    shop.write("c.csv", f"Name,Text,{row}\nAxe,Chop wood.," + ",".join(["some words"] * 6))
    shop.run("new", "g", "--from", "c.csv")
    assert texts(shop) == ["Axe", "Chop wood.", *(f"{each}: some words" for each in headings)]


@pytest.mark.parametrize(
    ("design", "size", "card"),
    [
        ("party", "bridge", None),
        ("party", "tarot", None),
        ("character", "poker", {"size": "tarot"}),
        ("token", "poker", {"size": "38x38", "shape": "round"}),
        (
            "party",
            "{size: 30, shape: round}",
            {"size": "poker", "shape": "rectangle", "kind": "card"},
        ),
    ],
)
def test_a_deck_keeps_a_size_that_was_chosen_unless_its_shape_differs(shop, design, size, card):
    game = shop.game(top=f"card: {size}").load()
    assert fit_design(designs()[design], game, *game.decks.values()).card == card


def test_a_game_keeps_its_theme_and_may_bring_its_frame(shop):
    game = shop.game("- {name: A, type: Owl}", top="theme: {fonts: {title: Cinzel}}").load()
    (deck,) = game.decks.values()
    files = fit_design(designs()["own-frame"], game, deck)
    assert (design_theme(game, files, False), list(files.pictures)) == (None, ["frame.svg"])
    files = fit_design(designs()["own-frame"], game, deck, frame="art/a&b.png")
    assert 'src="art/a&#38;b.png"' in files.front and files.pictures == {}
    assert theme_settings(themes()["deco"], [files])["types"] == {"Owl": "#14605c"}


def test_a_frame_with_no_window_lies_under_the_picture(shop):
    shop.image("solid.jpg")
    game, deck = deck_of(shop, "Name\nAxe")
    for frame, order in ((None, ["Window", "Frame"]), ("solid.jpg", ["Frame", "Window"])):
        front = fit_design(designs()["own-frame"], game, deck, frame=frame).front
        assert re.findall('id="(Window|Frame)"', front) == order


def test_a_quiz_keeps_its_answer_for_the_back(shop):
    shop.write("c.csv", "Answer,Question,A,B\nOslo,Which city lies further north?,Rome,Oslo City")
    shop.run("new", "g", "--from", "c.csv", "--design", "trivia")
    assert texts(shop) == ["Which city lies further north?", "A", "Rome", "B", "Oslo City"]
    assert texts(shop, side="back")[-1] == "Oslo"


def test_a_back_comes_with_a_chosen_design_unless_there_is_one(shop):
    shop.write("c.csv", "Name\nAxe")
    shop.image("art/mine.png", (750, 1050))
    cases = {
        (): None,
        ("--design", "spell"): "back.xml.j2",
        ("--design", "spell", "--back", "none"): None,
        ("--design", "spell", "--back", "art/mine.png"): "art/mine.png",
    }
    for number, (flags, expected) in enumerate(cases.items()):
        shop.run("new", f"g{number}", "--from", "c.csv", *flags)
        back = cardgen.load(f"g{number}").decks["cards"].back
        assert (back and back.file) == expected


def test_new_lists_the_designs_and_starts_from_a_plain_one(shop):
    listed = shop.run("new").stdout
    assert all(f"  {name} " in listed for name in (*DESIGNS, *themes()))
    shop.run("new", "g")
    assert "theme.types[card.kind]" in (shop.folder / "g/front.xml.j2").read_text(encoding="utf-8")
    assert faults("g") == []
    assert "Did you mean 'party'" in shop.run("new", "h", "--design", "prty", status=2).stderr
    assert "own look" in shop.run("new", "h", "--from", "g", "--theme", "deco", status=2).stderr
    assert (
        "--layout"
        in shop.run("new", "h", "--design", "event", "--layout", "event", status=2).stderr
    )
    assert not (shop.folder / "h").exists()


def test_a_translated_card_keeps_its_colour_and_gets_its_words(shop):
    shop.game("- {name: Owl, type: Bird, speed: 3}", top="theme: {types: {Bird: teal}}")
    shop.write("translations/fr.yaml", "format: 1\nstrings: {Bird: Oiseau, speed: Vitesse}")
    game = shop.load()
    front = fit_design(designs()["standard"], game, *game.decks.values()).front
    shop.game("- {name: Owl, type: Bird, speed: 3}", front, top="theme: {types: {Bird: teal}}")
    games = [shop.load(), shop.load(lang="fr", force=True)]
    frame = FacePipeline(games[1]).one_card(games[1].cards[0]).faces[0].front
    assert [block.text for block in frame.texts] == ["Owl", "OISEAU", "3", "Vitesse"]
    assert len({cardgen.render(g, g.cards[0], dpi=20).getpixel((0, 30)) for g in games}) == 1


def test_each_sheet_of_a_workbook_gets_its_name_on_its_back(shop):
    rows = [["Name", "Text"], ["Gale", "Blow hard."], ["Fog", "See nothing."]]
    write_table(shop.folder / "b.xlsx", rows, **{"Bad Weather (mini) v3": rows})
    shop.run("new", "g", "--from", "b.xlsx", "--design", "event")
    game = cardgen.load("g")
    backs = [FacePipeline(game).one_card(d.cards[0]).faces[0].back for d in game.decks.values()]
    assert [back.texts[0].text for back in backs] == ["CARDS", "BAD WEATHER"]


def test_fire_is_red_and_water_blue_in_every_theme():
    kinds = ["Trap", "Fire", "water", "Earth", "Air", "Lava", "Poison", "Lightning"]
    for theme in themes().values():
        palette = theme.settings["palette"]
        colors = type_colors(kinds, palette)
        assert list(colors) == kinds and sorted(colors.values()) == sorted(palette)
        for kind, channel in (("Fire", 0), ("Earth", 1), ("water", 2)):
            parts = bytes.fromhex(colors[kind][1:])
            assert parts[channel] == max(parts), (theme.name, kind)
        assert list(type_colors(["Spell", "Trap"], palette).values()) == palette[:2]


@pytest.mark.parametrize(
    ("kind", "is_a_colour"), [("Red", True), ("#facade", True), ("Facade", False), ("Dad", False)]
)
def test_a_type_is_its_own_colour_only_if_it_names_one(kind, is_a_colour):
    assert bool(evident_color(kind)) == is_a_colour


def test_a_copy_of_a_game_leaves_out_its_print_records_and_nothing_like_them(shop):
    shop.write("old/printed-maps.yaml", "- name: Coast")
    shop.write("old/game.yaml", "format: 1\ndecks: {maps: {cards: printed-maps.yaml}}")
    shop.run("mark-printed", "old")
    shop.run("new", "copy", "--from", "old")
    assert [path.name for path in shop.folder.glob("copy/printed*")] == ["printed-maps.yaml"]


@pytest.mark.parametrize(
    ("name", "others", "said"),
    [
        ("Damage (mini)", ["Crew cards"], "Damage"),
        ("Crew cards", ["Damage (mini)"], "Crew"),
        ("Cars v3", ["Tracks"], "Cars"),
        ("Copy of loot_deck V2.1 - FINAL (2)", [], "Loot"),
        ("Cards", ["Tokens"], "Cards"),
        ("Age 2", ["Age 1"], "Age 2"),
        ("House of Cards", [], "House of Cards"),
        ("(spare)", [], "(spare)"),
        ("Quests (easy) v2", ["Quests (hard) v2"], "Quests (easy)"),
        ("Cars v3", ["Cars v2"], "Cars v3"),
        ("Sheet1", ["Events"], "{{ game.title }}"),
        ("cards", ["stages"], "{{ game.title }}"),
        ("cards", ["Sheet1"], "{{ game.title }}"),
        ("Sheet1", ["cards"], "{{ game.title }} 1"),
        ("Tabelle2", ["Tabelle1"], "{{ game.title }} 2"),
    ],
)
def test_a_back_says_only_what_players_need_of_a_sheets_name(name, others, said):
    assert name_among(name, others) == said


@pytest.mark.parametrize(
    ("design", "size", "points"), [("standard", "88.9x63.5", 9.5), ("landscape", "poker", 9)]
)
def test_text_keeps_its_size_on_a_card_that_lies_the_other_way(shop, design, size, points):
    shop.write("c.csv", "Name,Text\nLeak,Flood this room.\n")
    shop.run("new", "g", "--from", "c.csv", "--design", design, "--card-size", size)
    game = cardgen.load("g")
    *_, text = FacePipeline(game).one_card(game.cards[0]).faces[0].front.texts
    assert text.text.startswith("Flood") and {run.size for run in text.runs} == {points}


def test_only_type_that_can_shrink_into_spare_room_is_spared():
    layout = """<column min-size="6" padding="7"><text size="14"/><box width="7" padding="7">
    <text height="7" size="14"></text></box><text size="14"/></column><text size="14"/>"""
    turned = scaled(layout, Size(50, 70), Size(70, 50))
    assert re.findall(r' size="(\d+)"', turned) == ["14", "10", "14", "10"]
    assert re.findall(r'padding="(\d+)"', turned) == ["7", "5"]


def test_a_caption_that_wraps_stays_beside_its_number(shop):
    shop.write("c.csv", "Name,Speed,Climb\nOx,4,2\n")
    shop.run("new", "g", "--from", "c.csv", "--design", "trading-card")
    layout = shop.folder / "g/front.xml.j2"
    layout.write_text(layout.read_text("utf-8").replace(">Climb<", ">Fuerza en montaña<"), "utf-8")
    game = cardgen.load("g")
    texts = FacePipeline(game).one_card(game.cards[0]).faces[0].front.texts
    (caption,) = (text for text in texts if "FUERZA" in text.text.upper())
    first, second = (run.x + run.width for run in caption.runs)
    assert first == pytest.approx(second, abs=0.1)
