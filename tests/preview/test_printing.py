"""The Print screen's orders, with no browser."""

import io
import re
import subprocess
import sys
import threading
import zipfile

import pytest
from PIL import Image

from cardgen._app.print_requests import PdfRequest
from cardgen._core.findings import OptionError
from cardgen._core.options import switch
from cardgen._core.progress import unwatched
from cardgen._faces.faces import FacePipeline
from cardgen._faces.maker import FaceMaker
from cardgen._paint.pdfium import page_sizes, render_page
from cardgen._sheets import impose
from cardgen._studio.changes.files import WriteText
from cardgen._studio.changes.settings import SetSetting
from cardgen._studio.jobs import Jobs
from cardgen._studio.print_desk import products
from cardgen._studio.print_desk.choices import print_choices
from cardgen._studio.print_desk.desk import desk_of
from cardgen._studio.print_desk.making import make
from cardgen._studio.print_desk.orders import PrintOrder, ReadOrder
from cardgen._studio.print_desk.previewing import preview
from cardgen._studio.print_desk.printers import PrinterReadings, save_printer
from cardgen._studio.print_desk.reprints import new_record
from cardgen._studio.print_desk.rulebook_text import rulebook_text
from tests.editing import edit, files, setting, undo

CARDS = """
- {name: Axe, copies: 7, text: Chops}
- {name: Bow, copies: 4, text: Shoots}
- {name: Cup, copies: 2, text: Holds}
- {name: Sled, set: winter, text: Slides}
"""
FRONT = """<card fill="#fc8"><column padding="6"><text size="14">{{ card.name }}</text>
<text>{{ card.text }} for {{ card.seats }} at {{ params.price }}</text></column></card>"""
BACK = '<card fill="#248"><column padding="9"><text color="white">Back</text></column></card>'
TOP = "players: 2-4\nparams: {price: 1}\npresets: {dear: {players: 5-6, params: {price: 9}}}"


@pytest.fixture
def game(shop, open_game):
    shop.game(CARDS, FRONT, "expansion: {field: set}\ncomputed: {seats: players}", TOP, BACK)
    game = open_game()
    assert [each for each in game.checked().report.findings if each.severity == "error"] == []
    return game


@pytest.fixture
def made(game, tmp_path_factory):
    return lambda **said: make(order(game, **said), tmp_path_factory.mktemp("job"), unwatched)


def order(game, product="sheets", **said):
    return ReadOrder(game, PrintOrder(game.id, product, **said))


def seen(game, **said):
    return preview(game, order(game, **said))


def assert_same_pages(game, shown, pdf):
    assert len(shown.pages) == len(page_sizes(pdf)) > 0
    for index in range(len(shown.pages)):
        image = Image.open(io.BytesIO(desk_of(game).page_png(shown.document, index, 72)))
        assert image.convert("RGB").tobytes() == render_page(pdf, index, 1).tobytes()


def mark(game, **said):
    record = new_record(game, order(game, **said))
    edit(game, WriteText(record.file, record.old, record.text))


@pytest.mark.parametrize(
    ("said", "flags"),
    [
        ({}, ""),
        (
            {"options": {"paper": "letter", "sides": "fold", "marks": "lines", "low_ink": "true"}},
            "--paper letter --sides fold --marks lines --low-ink",
        ),
        (
            {
                "options": {"bleed": "5", "reverse": "true", "blanks": "true", "raster": "true"},
                "preset": "dear",
                "players": 5,
                "expansions": ("winter",),
            },
            "--bleed 5 --reverse --blanks --raster --preset dear --players 5 --with winter",
        ),
        ({"changed": True}, "--changed"),
        ({"cards": ("things/Bow",)}, "--only card.name=='Bow'"),
    ],
)
@pytest.mark.slow
def test_after_edits_the_download_is_a_cold_runs_and_the_preview_is_its_pages(
    shop, game, made, said, flags
):
    mark(game)
    seen(game, **said)
    edit(game, *setting(game, "things/Axe", text="Chops wood", copies="9"))
    seen(game, **said)
    edit(game, WriteText("front.xml.j2", FRONT, FRONT.replace("#fc8", "#8cf")))
    edit(game, *setting(game, "things/Bow", text="Misses"))
    edit(game, *setting(game, "things/Cup", text="Spills"))
    undo(game)
    pdf = made(**said).download.read_bytes()
    command = ["-m", "cardgen", "pdf", ".", "--no-cache", "-o", "output/cold.pdf", *flags.split()]
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    assert pdf == (shop.folder / "output/cold.pdf").read_bytes()
    assert_same_pages(game, seen(game, **said), pdf)


@pytest.mark.parametrize("more", [{}, {"blanks": "true", "greyscale": "true"}])
def test_a_wide_bleed_lays_out_only_the_page_that_is_seen(game, made, monkeypatch, more):
    options = {"bleed": "6", **more}
    pdf, laid_out, make = made(options=options).download.read_bytes(), [], FaceMaker.make
    monkeypatch.setattr(FaceMaker, "make", lambda *a: laid_out.append(a[1].id) or make(*a))
    shown = seen(game, options=options)
    assert laid_out == []
    desk_of(game).page_png(shown.document, 0, 20)
    assert laid_out == ["Axe"]
    assert_same_pages(game, shown, pdf)


def test_a_newer_preview_breaks_off_the_laying_out_for_an_older_one(game, monkeypatch):
    all_cards = FacePipeline.all_cards

    def overtaken(pipeline, progress):
        desk_of(game).overtake()
        return all_cards(pipeline, progress)

    with monkeypatch.context() as patch:
        patch.setattr(FacePipeline, "all_cards", overtaken)
        assert "Another preview" in seen(game, preset="dear").trouble
    assert seen(game, preset="dear").pages


def test_a_preview_paints_nothing_until_a_page_is_seen(game, monkeypatch):
    painted, paint = [], impose._Imposer.print
    monkeypatch.setattr(impose._Imposer, "print", lambda *a: painted.append(a[2]) or paint(*a))
    shown = seen(game)
    assert (shown.summary, painted) == ("13 cards on 2 sheets of A4", [])
    desk_of(game).page_png(shown.document, 3, 20)
    assert painted == ["back of sheet 2 of 2"]
    assert seen(game).document == shown.document


def test_a_new_option_of_pdf_is_in_the_form(game, monkeypatch):
    class Newer(PdfRequest):
        shiny: bool = switch("Goes well with --low-ink.")

    monkeypatch.setattr(products, "PdfRequest", Newer)
    form = {each.name: each for each in print_choices(game, None).products[0].options}
    assert Newer.options.keys() - form.keys() == {"output", "force", "decks", "changed"}
    assert (form["shiny"].kind, form["shiny"].help) == ("switch", "Goes well with “low ink”.")


@pytest.mark.parametrize(
    ("product", "options", "field", "words"),
    [
        ("sheets", {"bleed": "lots"}, "bleed", "not a length"),
        ("sheets", {"jpeg": "fine"}, "jpeg", "Try 85"),
        ("sheets", {"raster": "true", "dpi": "99999"}, "dpi", "between 1 and"),
        ("sheets", {"paper": "letter", "margin": "90"}, "margin", "does not fit"),
        ("sheets", {"paper": "20x20"}, "paper", "does not fit"),
        ("sheets", {"only": "card.nmae == 1"}, "only", "name"),
        ("sheets", {"printer": "gone"}, "printer", "No printer is saved"),
        ("sheets", {"alone": "true"}, "alone", "First choose"),
        ("archive", {"papers": "a4,b9"}, "papers", "b9"),
        ("tts", {"base_url": "here"}, "base_url", "web address"),
    ],
)
def test_a_bad_value_is_explained_at_its_field(game, made, product, options, field, words):
    problems = seen(game, product=product, options=options).problems
    assert list(problems) == [field]
    assert words in problems[field]
    assert not re.search("--|cardgen |game.yaml", problems[field])
    with pytest.raises(OptionError, match=words):
        made(product=product, options=options)


def test_errors_are_shown_and_stop_the_download_unless_overruled(game, made):
    edit(game, *setting(game, "things/Axe", text="Chops " * 900))
    shown = seen(game)
    assert [(each.code, each.cards) for each in shown.findings] == [("overflow", ["things/Axe"])]
    with pytest.raises(OptionError, match="There is an error"):
        made()
    assert_same_pages(game, shown, made(force=True).download.read_bytes())


def test_marking_is_the_commands_and_can_be_undone(shop, game):
    before = files(shop)
    assert seen(game, changed=True).changes is None
    mark(game)
    record = (shop.folder / "printed.yaml").read_bytes()
    assert seen(game, changed=True).changes == ()
    undo(game)
    assert files(shop) == before
    shop.run("mark-printed", ".")
    assert (shop.folder / "printed.yaml").read_bytes() == record


def test_what_has_changed_says_why_and_what_to_take_out(game):
    mark(game)
    edit(
        game, *setting(game, "things/Axe", text="Splits"), *setting(game, "things/Bow", copies="5")
    )
    edit(game, *setting(game, "things/Cup", name="Mug"))
    shown = seen(game, changed=True)
    assert [(c.title, c.why, c.to_print, c.to_take_out) for c in shown.changes] == [
        ("Axe", "fields", 7, 7),
        ("Bow", "copies", 1, 0),
        ("Mug", "renamed", 2, 2),
    ]
    assert [(f.old, f.new) for f in shown.changes[0].fields] == [("Chops", "Splits")]
    mark(game, cards=("things/Axe",))
    assert [c.title for c in seen(game, changed=True).changes] == ["Bow", "Mug"]


def test_a_saved_printer_is_used_at_once(game, made):
    plain = seen(game)
    save_printer(PrinterReadings("letter", "portrait", (0.5, -1), "Home", "short"))
    shown = seen(game)
    settled = [shown.settled[name] for name in ("printer", "paper", "flip", "back_offset")]
    assert settled == ["Home", "letter", "short", "0.5, -1"]
    assert shown.document != plain.document
    assert_same_pages(game, shown, made().download.read_bytes())


def test_the_first_rulebook_and_the_box_are_those_of_a_build(shop, game, made):
    start = rulebook_text(game)
    assert (start.text, seen(game, product="rulebook").summary) == (None, "")
    edit(game, WriteText(start.file, None, start.first_text))
    assert "no room" in seen(game, product="booklet").notes[0]
    edit(game, SetSetting(["box", "booklet"], "true"))
    with zipfile.ZipFile(made(product="archive", options={"papers": "a4"}).download) as archive:
        built = {name.rpartition("/")[2]: archive.read(name) for name in archive.namelist()}
    for product in ("rulebook", "booklet", "box"):
        shown, path = seen(game, product=product), made(product=product).download
        assert not shown.findings
        assert path.read_bytes() == built[path.name]
        assert_same_pages(game, shown, path.read_bytes())


@pytest.mark.parametrize("product", ["images", *products.export_targets()])
def test_images_and_every_export_are_made_of_the_chosen_cards(shop, game, made, product):
    said = {"product": product, "cards": ("things/Cup",), "options": {"dpi": "20"}}
    assert [card.title for card in seen(game, **said).cards] == ["Cup"]
    folder, message, saved = made(**said)
    assert "--" not in message
    if product == "tts":
        assert folder is None
        folder = shop.folder / "output" / shop.folder.name / "tts"
        assert saved == folder and f"to {folder.relative_to(shop.folder)} in the game" in message
    else:
        assert saved is None and str(folder) not in message
    names = " ".join(path.name.lower() for path in folder.rglob("*"))
    assert names
    assert "axe" not in names


@pytest.mark.parametrize("product", ["sheets", "images", "archive", "tts"])
def test_cancelled_work_leaves_no_file(shop, game, tmp_path_factory, product):
    before, jobs = files(shop), Jobs(folder := tmp_path_factory.mktemp("jobs"))
    is_writing, is_cancelled = threading.Event(), threading.Event()

    def work(place, progress):
        def watched(task, done, total):
            if task not in ("Reading the game", "Laying out cards"):
                is_writing.set()
                is_cancelled.wait()
            progress(task, done, total)

        return make(order(game, product), place, watched)

    job = jobs.get(jobs.start("Work", work).id)
    assert is_writing.wait(30)
    job.cancel()
    is_cancelled.set()
    job.thread.join()
    assert (job.state.status, job.state.download) == ("cancelled", None)
    assert [path for path in folder.rglob("*") if path.is_file()] == []
    assert files(shop) == before


def test_a_card_with_no_name_is_called_by_its_words_even_once_it_has_gone(shop, open_game):
    cards = """
- {text: "Who **snores**<br>loudest? {moon}"}
- {text: "Speak in rhyme until your next turn, or else lose 2 * 3 points."}
- {text: "This one has an id.", id: q3}
"""
    shop.game(cards, '<card><text x="9" y="9" width="40">{{ card.text }}</text></card>')
    game = open_game()
    deck = game.reading.game.decks["things"]
    titles = ["Who snores loudest? moon", "Speak in rhyme until your next turn, or…", "q3"]
    assert [deck.title_of(card) for card in deck] == titles
    mark(game)
    edit(game, *setting(game, next(iter(game.reading.cards)), text="Who sings?"))
    assert [(c.title, c.to_print, c.to_take_out) for c in seen(game, changed=True).changes] == [
        ("Who sings?", 1, 0),
        (titles[0], 0, 1),
    ]


@pytest.mark.parametrize(("flip", "is_told"), [("long", False), ("short", True)])
def test_backs_that_stand_on_their_heads_are_explained(game, flip, is_told):
    steps = seen(game, options={"sides": "duplex", "flip": flip}).steps
    assert any("upside down" in step for step in steps) == is_told
