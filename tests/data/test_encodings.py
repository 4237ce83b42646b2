"""Short files are where an encoding is hardest to tell."""

import pytest

from cardgen._edit.source_text import SourceText
from cardgen._files.textfile import read_text
from tests.data.samples import read, said

WESTERN = ["é", "Épée", "£5", "€", "Größe", "¿Qué?", "2×3", "½", "It’s…"]
OTHERS = ["🔥", "⚔️ ★", "♠♣♦", "火の玉", "Меч", "Łódź"]
FILES = ["name\n%s\n", "name;cost\n%s;1", "- name: %s\n", "<card><text>%s</text></card>"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_one_word_is_enough(tmp_path, encoding):
    for word in WESTERN + OTHERS * (encoding in UNICODE):
        for text in (file % word for file in FILES):
            (tmp_path / "file").write_bytes(text.encode(encoding))
            assert read_text(tmp_path / "file") == text


def test_a_layout_may_name_an_encoding_that_it_is_not_in(shop):
    text = '<?xml version="1.0" encoding="windows-1252"?><card>é</card>'
    assert read_text(shop.write("front.xml.j2", text)) == text


def test_an_unknown_encoding_does_not_pass_in_silence(tmp_path):
    game = read(tmp_path / "cards.csv", "name\n「火」の玉x\n".encode("shift-jis") + b"\n")
    assert {code for code, _ in said(game)} & {"assumed-encoding", "unreadable-file"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_an_edit_keeps_the_mark_and_the_byte_order(tmp_path, encoding):
    source = SourceText(tmp_path / "cards.csv", "\ufeffname\r\nÉpée\r\n".encode(encoding))
    assert source.spliced(5, 9, "Axe").to_bytes() == "\ufeffname\r\nAxe\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("name", "text"), [("cards.csv", "name\nЩит\n"), ("cards.yaml", "- name: Щит\n")]
)
def test_printing_says_which_encoding_it_assumed(shop, name, text):
    (shop.folder / name).write_bytes(text.encode("cp1251"))
    assert shop.run("pdf", name).output.count(f"Read {name} as Western European") == 1


@pytest.mark.parametrize(
    ("row", "shown"),
    [
        ('Fire,5,"Can’t be blocked by anything"', "Can’t be blocked"),
        ("Fire,5,Return it unharmed to its owner’s hand", "to its owner’s hand"),
        ("Épée,5,Cut", "Épée"),
    ],
)
def test_the_assumed_encoding_is_shown_on_whole_words(tmp_path, row, shown):
    game = read(tmp_path / "cards.csv", f"name,cost,text\n{row}\n".encode("cp1252"))
    (message,) = [f.message for f in game.findings if f.code == "assumed-encoding"]
    assert message.endswith(f"as in '{shown}'")
