"""Cards arranged on paper."""
