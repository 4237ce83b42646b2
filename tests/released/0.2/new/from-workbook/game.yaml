# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: from-workbook
card: {size: poker}

decks:
  cards:
    cards: cards.xlsx
    layout: front.xml.j2
    # Missing art and unknown icons are only warnings. Remove this before the final print.
    lenient: true
    # What each field is, for when you choose another design.
    roles: {art: [Art, Name], title: Name, cost: Cost, type: Type, text: Rules, flavor: Flavor}
    hide: []
    # What every card must have. A slip here is caught before you print.
    fields:
      Name: {type: text}
      Type: {type: text}
      Cost: {type: int}
      Art: {type: text, required: false}
      Rules: {type: text}
      Bonus: {type: text, required: false}
      Flavor: {type: text}
      Answer: {type: text}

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
    Ship: "#22668f"
    Prize: "#b83a32"
