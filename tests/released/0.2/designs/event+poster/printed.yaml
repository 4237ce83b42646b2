# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Bumper Crop:
      copies: 1
      revision: 9d20d130b980
      fields:
        art: wheat
        flavor: Even the crows are full.
        name: Bumper Crop
        text: Each farm gives **twice as much** until the next event.
        type: Good news
    Eruption!:
      copies: 1
      revision: b68bdb79f432
      fields:
        art: smoking-volcano
        flavor: It had been so quiet lately.
        name: Eruption!
        text: Everyone **discards a building** that stands next to the mountain.
        type: Disaster
    Great Storm:
      copies: 1
      revision: d3c911d90f7e
      fields:
        art: lightning-storm
        flavor: Tie down whatever you love.
        name: Great Storm
        text: Every ship at sea **loses one cargo**. Ships in port are safe.
        type: Weather
    Pirates!:
      copies: 1
      revision: 7ce79dd11bee
      fields:
        art: pirate-flag
        flavor: They call it a service.
        name: Pirates!
        text: The richest player **pays 3 coins** to the poorest.
        type: Disaster
