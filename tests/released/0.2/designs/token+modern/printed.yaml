# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    First player:
      copies: 1
      revision: 331a79438911
      fields:
        art: crown
        name: First player
        type: Marker
    Gold:
      copies: 8
      revision: 1108b83b7e22
      fields:
        art: two-coins
        name: Gold
        type: Reward
        value: '5'
    Shield:
      copies: 4
      revision: 924e3d64bb18
      fields:
        art: checked-shield
        name: Shield
        type: Guard
        value: '2'
    Wound:
      copies: 8
      revision: fcced679705b
      fields:
        art: broken-heart
        name: Wound
        type: Harm
        value: '1'
