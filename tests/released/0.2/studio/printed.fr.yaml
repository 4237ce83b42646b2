# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  Tokens:
    New card:
      copies: 1
      revision: 265458a2486f
      fields:
        name: New card
  cards:
    Second card:
      copies: 1
      revision: 4bf18c640aa2
      fields:
        name: Second card
    Tide:
      copies: 1
      revision: 7c51cd5f555e
      fields:
        name: Marée
        name_(fr): Marée
