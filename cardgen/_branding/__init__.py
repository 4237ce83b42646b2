"""The title, fonts, colours and card pictures that the rulebook and the tuck box share."""
