from cardgen._core.geometry import Transform, ellipse
from cardgen._faces.faces import lay_out
from cardgen._paint.notes import wrapped
from cardgen._paint.painter import Painter


def test_a_clipped_and_turned_frame_reuses_its_painting_and_comes_out_as_if_painted_afresh(shop):
    layout = '<card fill="tan" padding="6"><text color="#0008">{{ card.name }}</text></card>'
    frame = lay_out(shop.game("- {name: Ox}", layout).load()).faces[0].front
    clipped = wrapped(frame, frame.size, clip=ellipse(frame.trim))
    turned = wrapped(clipped, frame.size, Transform(0, 1, -1, 0, 9, 0))
    afresh = Painter().paint(turned)
    Painter().painting(frame)
    painter = Painter()
    painter.paint = None  # So that it cannot paint anything again.
    assert painter.painting(turned).digest == afresh.digest
