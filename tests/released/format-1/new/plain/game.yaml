# yaml-language-server: $schema=game.schema.json
# Build this game with `cardgen build`, or only check it with `cardgen validate`.
format: 1
title: My Game
players: 2-4

# Numbers that rules, layouts and card text can all use.
params:
  hand: 3

card: {size: poker}

# Short names for icons. `cardgen icons WORD` finds more.
icons:
  coin: {icon: two-coins, color: '#a86a00'}
  life: {icon: hearts, color: '#b3362b'}

decks:
  cards:
    cards: cards.yaml
    layout: front.xml.j2
    back: back.xml.j2
    # What every card must have. A slip here is caught before you print.
    fields:
      name: {type: text, unique: true}
      kind: {type: choice, choices: [Creature, Spell, Treasure]}
      cost: {type: int, min: 0, max: 9}
      art: text
      text: text

rules:
  - name: Everyone can be dealt a hand
    check: cards.count >= params.hand * players
