# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "hex-tile+storybook"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    card: {size: "52x60", shape: hex}
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Value, type: Type, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Young Serif
    text: Nunito
    label: Nunito
  weights:
    title: normal
  colors:
    paper: "#fff7e3"
    ink: "#3b2a22"
    dark: "#33281f"
    accent: "#f6c445"
    main: "#1f7a72"
  palette: ["#3f8443", "#c4452b", "#2d76ad", "#c27a12", "#7d559f", "#1f7a72", "#b84570", "#6f6a62"]
  types:
    Forest: "#3f8443"
    Mountain: "#6f6a62"
    Farm: "#c27a12"
    Coast: "#2d76ad"
