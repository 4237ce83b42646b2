# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Reef:
      copies: 1
      revision: 1cc55e3da3ac
      fields:
        back: cards/back.png
        image: cards/Reef.png
        name: Reef
    Storm x2:
      copies: 1
      revision: b1ba45693536
      fields:
        back: cards/back.png
        image: cards/Storm x2.png
        name: Storm x2
