# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  people:
    Émilie du Châtelet:
      copies: 1
      revision: 88b9c123b1b0
      fields:
        cout: '3'
        name: Émilie du Châtelet
        text: Gagnez un dé.
    Fée~08ff349b:
      copies: 1
      revision: fc6d6b754840
      fields:
        cout: '2'
        name: Fée
        text: Volez.
    Fée~7f98e523:
      copies: 1
      revision: ceea7a21400c
      fields:
        cout: '4'
        name: Fée
        text: Rêvez.
    Ox:
      copies: 1
      revision: d578adada60f
      fields:
        cout: '1'
        name: Ox
        text: Pull.
