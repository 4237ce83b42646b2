# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "playing-card+gothic"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Rank, type: Suit, text: Text, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Grenze
    text: Alegreya
    label: Grenze
  weights:
    title: bold
  colors:
    paper: "#f3e9d2"
    ink: "#261a18"
    dark: "#1c1420"
    accent: "#dcb866"
    main: "#6d1f33"
  palette: ["#5a3585", "#8f2323", "#2f6146", "#274f7d", "#8d5518", "#1d6266", "#7f2a58", "#4f4b52"]
  emblems:
    Hearts: hearts
    Spades: spades
    Diamonds: diamonds
    Clubs: clubs
