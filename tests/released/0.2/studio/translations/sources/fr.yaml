# What each translation was made from. Written by cardgen; keep it with the game.
format: 1
decks:
  "cards":
    "name":
      - translation: "Marée"
        source: "Tide"
