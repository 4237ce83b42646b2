"""A rulebook from Markdown: script.py fills it in, blocks.py sets it, and flow.py pages it."""
