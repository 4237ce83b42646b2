"""A file's bytes follow from the game alone, not from what the process did before."""

import random
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardgen
from cardgen._assets import fonts
from cardgen._core.geometry import Rect
from cardgen._files.deflate import deflate_quickly
from cardgen._paint.syntax import bounding_box, numbers
from tests.assets import sample_fonts

THREADS = 24


def test_compression_is_the_same_wherever_its_memory_lies():
    rng = random.Random(1)
    # A faulty compressor shows on about one try in 40,000, and only if the opening comes again.
    samples = [rng.randbytes(20) * 20 for _ in range(10_000)]
    all_alive, in_turn = threading.Barrier(THREADS), threading.Lock()

    def compress_all(_):
        all_alive.wait()  # So that each thread has a stack and a heap of its own.
        with in_turn:
            return tuple(map(deflate_quickly, samples))

    with ThreadPoolExecutor(THREADS) as pool:
        outcomes = set(pool.map(compress_all, range(THREADS)))
    assert len(outcomes) == 1


@pytest.mark.parametrize("length", [0, 1, 15, 16, 17, 300, 200_000])
def test_compressed_data_inflates_to_what_it_was(length):
    data = (random.Random(length).randbytes(7) * length)[:length]
    assert zlib.decompress(deflate_quickly(data)) == data


def test_a_weight_is_the_same_as_a_word_and_as_a_number(shop):
    (shop.folder / "fonts").mkdir()
    sample_fonts.variable(str(shop.folder / "fonts" / "a.ttf"))
    files = set()
    for weight in ("semibold", "600"):
        fonts._font.cache_clear()  # Else the second would be handed the first one's font.
        shop.game(layout=f'<card padding="6"><text font="Sample" weight="{weight}">A</text></card>')
        cardgen.write_pdf(shop.load(), "out.pdf")
        files.add(Path("out.pdf").read_bytes())
    assert len(files) == 1


def test_zero_has_no_sign():
    assert numbers(0, 0.0, -0.0, -0.0001, -0.5) == "0 0 0 0 -0.5"
    assert bounding_box.__wrapped__(Rect(0.0, 0.0, 10.0, 20.0)) == "[0 -20 10 0]"
