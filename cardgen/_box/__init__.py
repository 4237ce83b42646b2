"""The rest of the box: its rulebook, and the box itself."""
