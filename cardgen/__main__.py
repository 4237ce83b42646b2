"""Where the `cardgen` program starts."""

import gc


def main() -> None:
    # A build makes millions of small objects and hardly a cycle. At Python's usual pace, looking
    # for cycles would take a quarter of the time.
    gc.set_threshold(500_000, 10, 10)
    from cardgen._cli import main as run

    try:
        run()
    finally:
        gc.freeze()  # Nor is there any point in a last look on the way out.


if __name__ == "__main__":
    main()
