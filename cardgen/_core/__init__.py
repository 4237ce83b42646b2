"""The words that every package shares: findings, places, values, units, shapes and colours."""
