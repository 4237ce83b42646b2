format: 1
title: Night Market
credits: A sample of format 1.
players: 2-4
language: en
languages: [fr]
params:
  hand: 3
  colors: {tool: '#1f618d', treat: '#f5cba7'}
presets:
  big-table: {players: 5-6, params: {hand: 2}, with: [winter]}
card: {size: poker, safe: 3}
icons:
  coin: two-coins
  gem: {icon: art/gem.svg, scale: 1.2}
  life: {icon: hearts, color: '#b3362b'}
glossary:
  Fragile: Discard it after use.
  Rare: {text: One to a stall., also: [Rarer], color: maroon, weight: normal, style: italic}
decks:
  items:
    cards: items.csv
    layout: {field: kind, map: {tool: front.xml.j2, treat: front.xml.j2}}
    back: back.xml.j2
    copies: Stock
    where: card.status != 'cut'
    defaults: {set: base}
    computed: {worth: card.price * 2}
    replace: {'[C]': '{coin}'}
    expansion: {field: set}
    translate: [text]
    silence: [empty-slots]
    fields:
      Card Name: {type: text, unique: true, max: 20}
      price: {type: int, min: 1, max: 12, also: [X]}
      weight: {type: number, default: 1}
      kind: {type: choice, choices: [tool, treat]}
      code: {type: text, pattern: '[0-9]{3}'}
      tags: {type: list, of: {type: text}, required: false}
      shiny: bool
  recipes:
    card: {size: mini, orientation: landscape}
    layout: plain.xml.j2
    back: {card: other}
    roles: {title: dish}
    hide: [tint]
    lenient: false
    cards:
      - {dish: Stew, other: Soup, needs: Lantern, tint: teal, art: art/gem.svg, trade: 2 Lantern = 1 Fame, power: {amount: 2}}
      - {dish: Soup, other: Stew, needs: Dumpling, tint: '#123', art: art/gem.svg, trade: 2 Dumpling / 3 Lantern = 1 Fame, power: {amount: 1}}
    fields:
      needs: {type: ref, deck: items}
      tint: color
      art: image
      trade: trade
      power: {type: map, fields: {amount: int}}
  numbers:
    id: [suit, rank]
    layout: plain.xml.j2
    back: back.xml.j2
    cards:
      - combine: {suit: [Sun, Moon], rank: 01..03}
  coins:
    card: {kind: token, shape: round, size: 25}
    layout: plain.xml.j2
    cards: [{name: Coin, copies: 12}]
mixed: [items, numbers]
economy: {supply: [items], products: [Fame]}
preflight: {min-size: 6, min-contrast: 3, min-dpi: 150}
silence: [box-too-large]
rules:
  - {name: Everyone gets a hand, id: hands, check: items.count >= params.hand * players, when: players > 1}
  - {each: items, check: card.price > 0, severity: warning}
  - {count: items, where: card.kind == 'tool', min: 1, max: 20}
  - {deal: items, each-player: params.hand, plus: 1}
  - {spread: numbers, by: suit, exactly: 3}
  - {grid: numbers, by: [suit, rank]}
  - {refer: recipes.needs, to: items}
  - {odds: numbers, draw: 2, has: {at-least: 1, where: card.suit == 'Sun'}, min: 50%}
rulebook: rules.md
box: {thickness: 0.4, decks: [items, numbers]}
playtest: rules.py
