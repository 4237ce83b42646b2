"""Which faces look alike, whatever layouts and data they came from."""

from cardgen.layout.faces import Faces
from cardgen.layout.frame import Frame
from cardgen.paint.document import Document
from cardgen.paint.painter import Painter


class Looks:
    def __init__(self) -> None:
        self._painter = Painter(Document())
        self._first: dict[str, Frame] = {}

    def of(self, frame: Frame) -> Frame:
        """The first frame seen that paints exactly like this one."""
        return self._first.setdefault(self._painter.form(frame, frame.bleed), frame)

    def distinct(self, faces: list[Faces], backs: bool) -> list[Frame]:
        frames = [each.front for each in faces]
        frames += [each.back for each in faces if backs and each.back]
        return list(dict.fromkeys(map(self.of, frames)))
