"""Each file is read as its tabletop would read it."""

import io
import json
import struct
import zlib
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen._core.units import MM, Size
from cardgen._export.targets.grids import cell_size, grids_for
from tests.export.targets.samples import (
    SHARED_BACK,
    WHITE,
    assert_face,
    back_of,
    cell_of,
    deck,
    front_of,
    number_in,
    opened,
    run_export,
    write_game,
)

BACKS = {"many": lambda _: SHARED_BACK, "wide": back_of, "lone": lambda _: WHITE}
COPIES = {f"Card {n}": 1 + n % 3 for n in range(72)} | {f"Card {n}": 1 for n in (80, 81, 82, 90)}


@pytest.fixture
def mixed(shop):
    write_game(
        shop,
        many=deck(72, copies=lambda number: 1 + number % 3),
        wide=deck(3, "unique", first=80, size="120x70"),
        lone=deck(1, None, first=90, size="mini"),
    )
    return shop


def saved_objects():
    (path,) = Path("out").glob("[!.]*.json")
    return json.loads(path.read_text(encoding="utf-8"))["ObjectStates"]


def test_every_tts_card_id_leads_to_that_cards_front_and_back(mixed):
    run_export("tts", "--dpi", 30)
    many, wide, lone = saved_objects()
    picture, seen = cache(opened), Counter()
    for name, stack in (("many", many), ("wide", wide), ("lone", lone)):
        cards = stack.get("ContainedObjects", [stack])
        for card_id, card in zip(stack.get("DeckIDs") or [stack["CardID"]], cards, strict=True):
            key, cell = divmod(card_id, 100)
            sheet, number = stack["CustomDeck"][str(key)], number_in(card["Nickname"])
            assert (card["CardID"], card["CustomDeck"]) == (card_id, {str(key): sheet})
            grid = sheet["NumWidth"], sheet["NumHeight"]
            assert sheet["BackIsHidden"] or cell < grid[0] * grid[1] - 1
            assert_face(cell_of(picture(sheet["FaceURL"]), *grid, cell), front_of(number))
            back = picture(sheet["BackURL"])
            back = cell_of(back, *grid, cell) if sheet["UniqueBack"] else back
            assert_face(back, BACKS[name](number))
            seen[card["Nickname"]] += 1
    assert seen == COPIES
    assert [list(each["CustomDeck"]) for each in (many, wide, lone)] == [["1", "2"], ["3"], ["4"]]
    assert (many["Name"], lone["Name"], "DeckIDs" in lone) == ("Deck", "Card", False)
    assert wide["Transform"]["scaleZ"] / many["Transform"]["scaleZ"] == pytest.approx(0.787, 0.01)


@given(st.floats(5, 2000), st.floats(5, 2000), st.floats(1, 2400), st.integers(1, 300))
def test_grids_fit_at_any_proportions(width, height, dpi, count):
    cell = cell_size(Size(width * MM, height * MM), dpi)
    sheets = list(grids_for(count, cell))
    assert sum(held for held, _ in sheets) == count
    assert abs(cell[0] * height - cell[1] * width) <= width + height
    for held, (columns, rows, _) in sheets:
        assert (columns, rows) == (1, 1) or (2 <= columns <= 10 and 2 <= rows <= 7)
        assert held <= columns * rows
        assert max(columns * cell[0], rows * cell[1]) <= 4096


def test_tts_addresses_follow_the_base_url_and_change_with_the_picture(shop):
    def address(first):
        write_game(shop, **{"épées #1": deck(2, first=first)})
        run_export("tts", "--dpi", 30, "--base-url", "https://example.com/game")
        return saved_objects()[0]["CustomDeck"]["1"]["FaceURL"]

    old, same, new = address(0), address(0), address(5)
    assert old == same != new
    assert new.isascii() and new.startswith("https://example.com/game/%C3%A9p")
    assert Path("out", unquote(new.removeprefix("https://example.com/game/"))).is_file()


def test_tts_names_hold_no_bbcode(shop):
    shop.game('- name: "[b]Big[/b] [ff0000]Ü"')
    run_export("tts", "--dpi", 30)
    assert saved_objects()[0]["Nickname"] == "(b)Big(/b) (ff0000)Ü"


def test_tts_decks_are_named_in_the_language_of_the_export(shop):
    decks = {name: {"cards": "c.csv"} for name in ("riders", "hill-stages", "spare-parts")}
    shop.write("c.csv", "Name,Name (es),Copies\nOx,Buey,2\n")
    shop.write("game.yaml", json.dumps({"format": 1, "decks": decks}))
    shop.write("translations/es.yaml", "format: 1\nstrings: {riders: gente, hill stages: etapas}")
    run_export("tts", "--dpi", 30, "--lang", "es")
    assert [each["Nickname"] for each in saved_objects()] == ["gente", "etapas", "spare-parts"]


def vtt_room():
    """The widgets, and the images under the names that the server would give them."""
    (path,) = Path("out").glob("*.vtt")
    with ZipFile(path) as archive:
        assert [name for name in archive.namelist() if not name.startswith("assets/")] == ["0.json"]
        assert len(set(archive.namelist())) == len(archive.namelist())
        room, assets = json.loads(archive.read("0.json")), {}
        for data in (archive.read(name) for name in archive.namelist() if name != "0.json"):
            (signed,) = struct.unpack("i", struct.pack("I", zlib.crc32(data)))
            assets[f"/assets/{signed}_{len(data)}"] = opened(io.BytesIO(data))
    return room, assets


def vtt_faces(room, assets, card):
    stack = room[card["deck"]]
    card_type = stack["cardTypes"][card["cardType"]]
    keys = [face["objects"][0]["dynamicProperties"]["value"] for face in stack["faceTemplates"]]
    return card_type["name"], *(assets[card_type[key]] for key in keys)


def test_every_vtt_card_finds_its_pictures_by_checksum(mixed):
    run_export("vtt", "--dpi", 30)
    room, assets = vtt_room()
    assert room.pop("_meta")["version"] == 9
    assert {"-" in name for name in assets} == {True, False}
    seen = Counter()
    for key, widget in room.items():
        assert widget["id"] == key and widget.get("parent", key) in room
        if widget["type"] == "card":
            name, back, front = vtt_faces(room, assets, widget)
            assert_face(front, front_of(number_in(name)))
            assert_face(back, BACKS[key.split(":")[0]](number_in(name)))
            seen[name] += 1
    assert seen == COPIES
    assert room["hand"]["childrenPerOwner"] and room["hand"]["onEnter"] == {"activeFace": 1}
    assert room[room["lone:1"]["parent"]]["type"] == "holder"


def test_tabletops_take_tokens_and_boards(shop):
    write_game(
        shop,
        {"credits": "<i>Ann</i> & Bo"},
        coins=deck(2, kind="token", shape="round", size="30x30"),
        tiles=deck(2, kind="token", shape="hex", size="30x34.6"),
        board=deck(1, kind="board", size="900x600"),
    )
    run_export("tts", "--dpi", 30)
    types = [sheet["Type"] for each in saved_objects() for sheet in each["CustomDeck"].values()]
    assert types == [4, 3, 1]
    run_export("vtt", "--dpi", 30)
    room, assets = vtt_room()
    for key in ("coins:1", "tiles:1"):
        alpha = vtt_faces(room, assets, room[key])[2].getchannel("A")
        assert (alpha.getpixel((1, 1)), alpha.getpixel((alpha.width // 2, 2))) == (0, 255)
    for tray in (room[f"{name}:tray"] for name in ("coins", "tiles", "board")):
        assert tray["x"] + tray["width"] <= 1600 and tray["y"] + tray["height"] <= room["hand"]["y"]
    assert "&lt;i&gt;Ann&lt;/i&gt; &amp; Bo" in room["_meta"]["info"]["attribution"]


def test_the_atlas_manifest_leads_to_every_card(mixed):
    run_export("atlas", "--dpi", 30)
    seen = {}
    for stack in json.loads(Path("out/manifest.json").read_text(encoding="utf-8"))["decks"]:
        for sheet in stack["sheets"]:
            fronts, backs = (opened(Path("out", sheet[side])) for side in ("fronts", "backs"))
            for card in sheet["cards"]:
                place = sheet["columns"], sheet["rows"], card["cell"]
                front, number = cell_of(fronts, *place), number_in(card["name"])
                assert front.size == (sheet["cell_width"], sheet["cell_height"])
                assert_face(front, front_of(number))
                back = cell_of(backs, *place) if sheet["unique_backs"] else backs
                assert_face(back, BACKS[stack["name"]](number))
                seen[card["name"]] = card["copies"]
    assert seen == COPIES
