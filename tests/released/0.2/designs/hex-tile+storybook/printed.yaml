# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Barley Fields:
      copies: 4
      revision: cac07c651f46
      fields:
        art: windmill
        name: Barley Fields
        type: Farm
        value: '4'
    Deep Wood:
      copies: 4
      revision: 7475fcc94e2b
      fields:
        art: forest
        name: Deep Wood
        type: Forest
        value: '6'
    High Pass:
      copies: 3
      revision: 4c6f3db2526b
      fields:
        art: peaks
        name: High Pass
        type: Mountain
        value: '9'
    Safe Harbour:
      copies: 2
      revision: b16bf51668ec
      fields:
        art: lighthouse
        name: Safe Harbour
        type: Coast
        value: '8'
