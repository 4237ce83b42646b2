"""The guide in pictures still holds."""

import re

from docs.make_guide import GUIDE, follow_guide


def test_each_step_ends_as_the_guide_says_and_each_name_is_on_a_screen(chromium, tmp_path):
    reader = follow_guide(chromium, tmp_path)
    text = " ".join(GUIDE.read_text(encoding="utf-8").split())
    assert [name for name in re.findall(r"\*\*(.+?)\*\*", text) if name not in reader.seen] == []
    assert list(reader.pictures) == re.findall(r"images/guide/(\w+)\.jpg", text)
