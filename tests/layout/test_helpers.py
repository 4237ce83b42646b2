"""Helper processes may lay out some fronts. Nothing but the time may show that they did."""

import time
from pathlib import Path

import pytest

import cardgen
from cardgen._faces.faces import lay_out
from cardgen._validation.runner import FrameCheck
from cardgen._workers import lookahead, processes

CARDS = 40
FRONT = """<card fill="ivory" padding="6"><image src="art.png" height="20"/>
<text y="22" height="12" size="{{ card.size }}" font="Cinzel">{{ card.text | rich }}</text>
<text y="60" role="decoration">{{ stamp }}</text></card>"""


@pytest.fixture
def game(shop):
    shop.image("art.png", (600, 400))
    odd = {30: "{no-such-icon}", 33: "Far too long. " * 30}
    rows = [
        f"- {{name: C{n}, size: {5 if n % 9 == 0 else 9}, "
        f"text: '{odd.get(n, f'**Офис** {{two-coins:{n % 7}}} office')}'}}"
        for n in range(CARDS)
    ]
    return shop.game("\n".join(rows), FRONT, back="<card fill='navy'/>").load(force=True)


@pytest.fixture
def helped(monkeypatch):
    """Starts this many helpers early, and lets them get ahead, however fast the machine is."""

    def set_up(helpers, ahead=CARDS // 2):
        monkeypatch.setattr(processes, "usable_cores", lambda: 1 + helpers)
        monkeypatch.setattr(lookahead, "_SECONDS_WORTH_HELP", -1)
        start = lookahead.Lookahead._start

        def start_and_wait(self):
            start(self)
            while self._covered() < ahead and any(each.is_alive() for each in self._listeners):
                time.sleep(0.01)

        monkeypatch.setattr(lookahead.Lookahead, "_start", start_and_wait)

    monkeypatch.setattr(processes, "usable_cores", lambda: 1)
    return set_up


def everything(game, folder):
    findings = cardgen.validate(game)
    cardgen.write_pdf(game, f"{folder}/vector.pdf", blanks=True, force=True)
    cardgen.write_pdf(game, f"{folder}/raster.pdf", raster=True, dpi=50, force=True)
    laid_out = lay_out(game)
    revisions = list(map(laid_out.maker.revision, laid_out.faces))
    return findings, revisions, {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.parametrize("helpers", [1, 3])
def test_findings_revisions_and_bytes_are_the_same_with_helpers(game, helped, helpers):
    alone = everything(game, "alone")
    assert {"small-text", "unknown-icon", "overflow"} <= {finding.code for finding in alone[0]}
    helped(helpers)
    assert everything(game, "helped") == alone


def test_helpers_do_the_last_cards_but_leave_faults_to_the_main_process(game, helped):
    helped(1)
    laid_out = lay_out(game, vetting=FrameCheck)
    last = laid_out.faces[-10:]
    assert [each.card.id for each in last if each.sources] == ["C30", "C33"]
    assert [each.card.id for each in last if each.front not in laid_out.vetted] == [
        "C30",
        "C33",
        "C36",
    ]


def test_a_helper_that_dies_or_cannot_start_is_no_error(game, helped, monkeypatch):
    helped(1)
    start = processes.start_worker

    def doomed(*arguments, **options):
        worker = start(*arguments, **options)
        worker.kill()
        return worker

    for failure in (doomed, lambda *_, **__: Path("no-such-program").open()):  # noqa: SIM115
        monkeypatch.setattr(lookahead, "start_worker", failure)
        assert sum(bool(each.sources) for each in lay_out(game).faces) == CARDS


def test_an_interruption_ends_the_helpers(game, helped, monkeypatch):
    helped(1, ahead=0)
    workers, start = [], processes.start_worker
    monkeypatch.setattr(
        lookahead, "start_worker", lambda *a, **o: workers.append(start(*a, **o)) or workers[-1]
    )

    def interrupt(_task, _done, _total):
        if workers:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        lay_out(game, progress=interrupt)
    assert [worker.returncode is None for worker in workers] == [False]


def test_a_game_that_cannot_be_sent_to_a_helper_is_laid_out_here(game, helped):
    helped(1, ahead=0)
    game.cards[0].fields["keys"] = game.params.keys()
    assert sum(bool(each.sources) for each in lay_out(game).faces) == CARDS
