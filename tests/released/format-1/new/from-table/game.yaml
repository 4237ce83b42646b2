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
    # Which field the layout uses for what. It lists the others, except those under hide.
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
