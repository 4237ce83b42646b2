# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "full-art+legend"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Cost, type: Type, text: Text, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Cinzel
    text: Alegreya
    label: Alegreya
  weights:
    title: black
  colors:
    paper: "#f8f0dc"
    ink: "#2a1e14"
    dark: "#17131c"
    accent: "#e3bb62"
    main: "#27477f"
  palette: ["#1f5f96", "#a52a22", "#2b6e3c", "#643a94", "#a2601a", "#146d70", "#932a5c", "#545a68"]
  types:
    Place: "#1f5f96"
    Landmark: "#a52a22"
