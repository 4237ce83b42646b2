# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: from-pictures
card: {size: poker}

decks:
  cards:
    cards: cards
