# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Sapphire:
      copies: 4
      revision: 56d8736e066d
      fields:
        art: cut-diamond
        name: Sapphire
        text: Stands in for any other good.
        type: Treasure
        value: '5'
    Timber:
      copies: 12
      revision: b979eb38f09b
      fields:
        art: wood-pile
        name: Timber
        text: Builds wharves and boats.
        type: Raw good
        value: '1'
    Wheat:
      copies: 12
      revision: 7ddde9809c00
      fields:
        art: wheat
        name: Wheat
        text: Feeds two workers.
        type: Food
        value: '2'
    Wine:
      copies: 8
      revision: cdbed9705e08
      fields:
        art: grapes
        name: Wine
        text: Sells for 1 more in winter.
        type: Luxury
        value: '3'
