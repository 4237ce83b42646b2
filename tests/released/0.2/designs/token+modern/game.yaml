# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: "token+modern"
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    back: back.xml.j2
    card: {size: "38x38", shape: round}
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: Name, cost: Value, type: Type, art: [Art, Name]}
    hide: []

# The fonts and colours of every layout. Change them here, and all cards follow.
theme:
  fonts:
    title: Source Sans 3
    text: Source Sans 3
    label: Source Sans 3
  weights:
    title: black
  colors:
    paper: "#fbfaf6"
    ink: "#1d2330"
    dark: "#182033"
    accent: "#f5c04a"
    main: "#22668f"
  palette: ["#22668f", "#b83a32", "#2b7a4b", "#70459e", "#b85f0c", "#0f777c", "#ab3370", "#525e7a"]
  types:
    Reward: "#b85f0c"
    Harm: "#b83a32"
    Guard: "#22668f"
    Marker: "#70459e"
