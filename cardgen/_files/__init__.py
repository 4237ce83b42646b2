"""Finding, reading, naming and writing files."""
