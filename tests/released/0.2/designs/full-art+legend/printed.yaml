# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Last Light:
      copies: 1
      revision: b0fb25e76713
      fields:
        art: lighthouse.svg
        cost: '5'
        name: Last Light
        text: Your ships **ignore storms**.
        type: Landmark
    The Far Peaks:
      copies: 1
      revision: 5de70c08a208
      fields:
        art: peaks.svg
        cost: '3'
        name: The Far Peaks
        text: Rest here to **draw two cards**.
        type: Place
    The Long Sands:
      copies: 1
      revision: 5e49e6ad95cf
      fields:
        art: dunes.svg
        cost: '2'
        name: The Long Sands
        text: Whoever follows you **loses a day**.
        type: Place
