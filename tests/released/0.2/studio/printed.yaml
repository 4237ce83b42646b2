# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  Tokens:
    New card:
      copies: 1
      revision: e054b3e20580
      fields:
        name: New card
  cards:
    Second card:
      copies: 1
      revision: c5f5b43a5168
      fields:
        name: Second card
    Tide:
      copies: 1
      revision: a1c5395a1149
      fields:
        name: Tide
        name_(fr): Marée
