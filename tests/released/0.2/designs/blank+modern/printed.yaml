# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    First card:
      copies: 1
      revision: 1a02b058d1a2
      fields:
        name: First card
    Second card:
      copies: 1
      revision: ad1134f5737f
      fields:
        name: Second card
