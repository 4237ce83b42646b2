"""The Design screen: a side of a card as elements to point at, and the edits made to them."""
