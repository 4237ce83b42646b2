# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "resource+deco"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Value, type: Type, text: Text, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Limelight
    text: Source Sans 3
    label: Josefin Sans
  weights:
    title: normal
  colors:
    paper: "#faf3e1"
    ink: "#181b2c"
    dark: "#111a33"
    accent: "#e6c36e"
    main: "#14605c"
  palette: ["#14605c", "#9c2437", "#2a4a94", "#62348c", "#a5541c", "#3d6b2f", "#96306c", "#4d5466"]
  types:
    Raw good: "#14605c"
    Luxury: "#9c2437"
    Treasure: "#2a4a94"
    Food: "#62348c"
