# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Barge:
      copies: 1
      revision: a31bde994ad4
      fields:
        answer: Nay
        cost: '3'
        flavor: slow
        name: Barge
        rules: Moored.
        type: Hearts
    Cutter:
      copies: 2
      revision: 2049a2b2ae01
      fields:
        answer: Aye
        art: sail
        bonus: Draw a card.
        cost: '1'
        flavor: quick, small; cheap
        name: Cutter
        rules: Sails fast and far, always.
        type: Ship
    Galleon:
      copies: 1
      revision: 1507c947bace
      fields:
        answer: Aye
        art: art/tiles.png
        cost: '6'
        flavor: grand
        name: Galleon
        rules: Sails on.
        type: Prize
