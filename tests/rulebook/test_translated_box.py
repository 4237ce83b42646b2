import json
import re

from cardgen._core.units import PAPER_SIZES, parse_size
from cardgen._core.wording import studio_words
from cardgen._faces.faces import lay_out
from cardgen._rulebook.book import make_rulebook
from cardgen._tuckbox.boxes import make_tuck_boxes
from tests.pdf_reading import text_of
from tests.rulebook.booklets import pdf_of
from tests.support import ROOT

A4 = parse_size("a4", PAPER_SIZES)
MANUAL = (ROOT / "docs/box.md").read_text(encoding="utf-8")
SOURCE_TEXTS = re.findall(
    r"`([^`\n]+)`(?=.* \| )", MANUAL.partition("| Source text |")[2].partition("\n\n")[0]
)
TOP = "title: Zz\nplayers: 2-4\nglossary: {Sturdy: Holds.}"


def made(shop, make, strings, top=TOP):
    glossary = "glossary: {Sturdy: {word: Robuste, text: Tient.}}"
    shop.write("translations/fr.yaml", f"format: 1\n{glossary}\nstrings: {json.dumps(strings)}")
    shop.game("- {name: Zz, wants: Fish, copies: 200}", "<card/>", top=top)
    result = make(lay_out(shop.load(lang="fr")), A4)
    (path := shop.folder / "made.pdf").write_bytes(pdf_of(result))
    return " ".join(text_of(path).split()), result.findings


def in_zeds(*more):
    """Every text that the manual lists, with a z for each letter that is not in braces."""
    texts = (*SOURCE_TEXTS, "things", *more)
    return {text: re.sub(r"(\{\w+\})|[A-Za-z]", lambda m: m[1] or "z", text) for text in texts}


def test_the_listed_texts_are_all_the_words_on_the_box(shop):
    shop.write("rulebook.md", "---\ntagline: Sail on\n---\nRules")
    text, findings = made(shop, make_tuck_boxes, in_zeds("Sail on"))
    assert (set(re.findall("[a-y]+", text.lower())), findings) == ({"mm"}, [])
    assert "zzz 1 zz 2" in text and "100 zz zzz 200 zzzzzz" in text


def test_the_listed_texts_are_all_that_is_added_to_the_rulebook(shop):
    shop.write("rulebook.md", "")
    shop.write(
        "rulebook.fr.md", "---\ntagline: z\n---\n{components}\n{wolf-head}{ruling}\n{credits}"
    )
    text, findings = made(shop, make_rulebook, in_zeds())
    own = re.sub(r"(?<=zzzzz zzzz zz ).*?by/3.0/\)", "", text)
    assert (re.findall("[a-y]+", own.lower()), findings) == ([], [])
    assert "Lorc" in text and "2–4 zzzzzzz" in text


def test_a_note_lists_the_words_of_the_box_that_are_not_translated(shop):
    strings = in_zeds()
    del strings["GLUE"], strings["things"]
    _, (note,) = made(shop, make_tuck_boxes, strings)
    assert (note.severity, note.location.file.name) == ("note", "fr.yaml")
    assert note.message.endswith('no translation into fr: "things", "GLUE"')
    assert "fr.yaml" in note.hint and studio_words(note.hint).endswith("then Other words.")


def test_a_note_says_that_the_source_rulebook_stands_in(shop):
    shop.write("rulebook.md", "Play.")
    text, (note,) = made(shop, make_rulebook, {})
    assert "Play." in text
    assert (note.severity, note.code, note.file) == ("note", "missing-translation", "rulebook.md")
    assert note.hint == "Copy it to rulebook.fr.md, and translate that."


def test_a_translated_rulebook_has_translated_keywords_and_values(shop):
    loop = "{for word, text in game.glossary}\n{word} = {text}\n{end}"
    shop.write("rulebook.fr.md", f"Début\n{loop}\n{{card('things/Zz').wants}}")
    assert "Début Robuste = Tient. Poisson" in made(shop, make_rulebook, {"Fish": "Poisson"})[0]


def test_a_card_is_named_by_its_translated_title(shop):
    shop.write("rulebook.fr.md", "Le {card('things/Ox')} mange.")
    shop.game("- {id: Ox, Card Name: Ox, Card Name (FR): Bœuf}")
    (path := shop.folder / "made.pdf").write_bytes(
        pdf_of(make_rulebook(lay_out(shop.load(lang="fr")), A4))
    )
    assert "Le Bœuf mange." in text_of(path)
