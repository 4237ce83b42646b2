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
    Creature: "#2b7a4b"
    Spell: "#b83a32"
    Treasure: "#22668f"
