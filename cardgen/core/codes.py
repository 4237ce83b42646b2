"""Every finding's stable code and its severity. docs/validation.md gives the fix for each."""

from typing import Literal

CODES: dict[str, Literal["error", "warning", "note"]] = {
    # Files
    "missing-file": "error",
    "unreadable-file": "error",
    "outside-game": "error",
    "over-limit": "error",
    "yaml-syntax": "error",
    "csv-syntax": "error",
    "duplicate-key": "error",
    "swallowed-text": "warning",
    # game.yaml
    "unknown-key": "error",
    "missing-key": "error",
    "bad-setting": "error",
    "newer-format": "error",
    "unknown-deck": "error",
    # Cards and fields
    "bad-cards": "error",
    "empty-deck": "warning",
    "bad-copies": "error",
    "duplicate-id": "error",
    "unknown-field": "error",
    "missing-value": "error",
    "wrong-type": "error",
    "out-of-range": "error",
    "not-a-choice": "error",
    "pattern-mismatch": "error",
    "not-unique": "error",
    "unknown-card": "error",
    # Expressions and rules
    "bad-expression": "error",
    "unknown-name": "error",
    "not-a-number": "error",
    "rule-failed": "error",
    # Layouts
    "missing-layout": "error",
    "template-syntax": "error",
    "xml-syntax": "error",
    "unknown-element": "error",
    "unknown-attribute": "error",
    "bad-attribute": "error",
    "missing-font": "error",
    "missing-glyph": "error",
    "system-font": "note",
    "missing-image": "error",
    "bad-image": "error",
    "unknown-icon": "error",
    "overflow": "error",
}
