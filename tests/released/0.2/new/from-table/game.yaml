# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: from-table
card: {size: poker}

decks:
  cards:
    cards: cards.csv
    layout: front.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {title: name, cost: cost, type: type, text: text, flavor: flavor, art: art, color: color}
    hide: []
    # What every card must have. A slip here is caught before you print.
    fields:
      name: {type: text}
      cost: {type: text}
      type: {type: text}
      art: {type: text, required: false}
      text: {type: text}
      flavor: {type: text, required: false}
      color: {type: text, required: false}
      Attack: {type: int}
      Habitat: {type: text, required: false}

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
