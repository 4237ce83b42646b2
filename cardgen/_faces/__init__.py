"""Cards in, their laid-out and checked faces out."""
