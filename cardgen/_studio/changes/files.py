"""Changes to whole files."""

from cardgen._studio.editing import Change, Conflict, ConflictingValue, Editing
from cardgen._studio.messages import checked_value


class WriteText(Change, frozen=True, tag="write_text"):
    file: str
    old: str | None
    """The text that `text` was made from. None for a new file."""
    text: str

    def make(self, editing: Editing) -> None:
        path, text = editing.path(self.file), checked_value(self.text)
        if editing.content(path) is None:
            editing.write(path, text.encode())
        elif self.old is not None:
            editing.merge_text(path, checked_value(self.old), text)
        elif (theirs := editing.text(path).text) != text:
            raise Conflict([ConflictingValue(None, [self.file], text, theirs)])


class AddFile(Change, frozen=True, tag="add_file"):
    upload: str
    file: str
    replace: bool = False
    """Without this, another file of that name is a conflict."""

    def make(self, editing: Editing) -> None:
        path, data = editing.path(self.file), editing.uploads.path(self.upload).read_bytes()
        if not self.replace and editing.content(path) not in (None, data):
            message = f"There is already a {self.file}. Replace it, or keep both."
            raise Conflict([ConflictingValue(None, [self.file], None, None)], message)
        editing.write(path, data)
