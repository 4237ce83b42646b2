# What each translation was made from. Written by cardgen; keep it with the game.
format: 1
decks:
  "ships":
    "name":
      - translation: "Cotre"
        source: "Cutter"
    "type":
      - translation: "Navire"
        source: "Ship"
