"""Links to Google Sheets. Nothing here goes online."""

from typing import NamedTuple

from cardgen._core.findings import Problem
from cardgen._core.lazy_pattern import lazy_pattern
from cardgen._core.wording import excerpt

_KEY = r"(?P<key>[A-Za-z0-9_-]{1,200})(?P<rest>[/?#&]\S*)?"
# A Workspace's domain or one of several signed-in accounts. The key alone names the sheet.
_ACCOUNT = r"(?:(?:a/[^/\s]+|u/[0-9]+)/){0,2}"
_ANY_LINK = lazy_pattern(r"\s*(?:[A-Za-z]{2,10}://|docs\.google\.com/)")
_LINK = lazy_pattern(
    rf"(?i:(?:https?://)?(?:docs|drive|spreadsheets)\.google\.com)/{_ACCOUNT}"
    rf"(?:spreadsheets/{_ACCOUNT}d/(?P<published>e/)?"
    rf"|(?:spreadsheet/)?ccc\?(?:\S*?&)?key=|open\?(?:\S*?&)?id=){_KEY}"
)
_TAB = lazy_pattern(r"[?&#]gid=([0-9]{1,20})")


class SheetLink(NamedTuple):
    key: str
    tab: str | None
    published: bool

    @property
    def local_name(self) -> str:
        """Where in the game's folder the fetched copy is kept."""
        return f"sheets/{self.key[:60]}{f'-{self.tab}' if self.tab else ''}.csv"

    def export_path(self, file_format: str) -> str:
        """A workbook holds every tab, and a text file the linked one."""
        tab = f"&gid={self.tab}" if self.tab and file_format in ("csv", "tsv") else ""
        if self.published:
            single = "&single=true" if tab else ""
            return f"/spreadsheets/d/e/{self.key}/pub?output={file_format}{tab}{single}"
        return f"/spreadsheets/d/{self.key}/export?format={file_format}{tab}"


def is_link(name: str) -> bool:
    return "/" in name and _ANY_LINK.match(name) is not None


def parse_link(link: str) -> SheetLink:
    if not (match := _LINK.fullmatch(link.strip())):
        hint = (
            "Open the sheet in Google Sheets and copy the address, which starts "
            "https://docs.google.com/spreadsheets/d/, or use a file."
        )
        raise Problem("bad-link", f"{excerpt(link, 60)} is not a link to a Google Sheet", hint)
    # The browser keeps the tab in view after the #, which comes last.
    tabs = _TAB.findall(match["rest"] or "")
    return SheetLink(match["key"], tabs[-1] if tabs else None, bool(match["published"]))
