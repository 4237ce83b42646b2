"""What the studio's Check screen is told: rules as sentences, odds, and settings."""
