# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "landscape+starship"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    card: {size: "3.5x2.5in"}
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Cost, type: Type, text: Text, flavor: Flavor, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Josefin Sans
    text: Source Sans 3
    label: Josefin Sans
  weights:
    title: bold
  colors:
    paper: "#f1f6fa"
    ink: "#101a26"
    dark: "#0b1422"
    accent: "#6fe3f0"
    main: "#1b64b8"
  palette: ["#1b64b8", "#c8402a", "#11805f", "#7440c4", "#b96a06", "#0b7a8f", "#b82d7c", "#4d6078"]
  types:
    Scout: "#1b64b8"
    Station: "#11805f"
    Raider: "#c8402a"
