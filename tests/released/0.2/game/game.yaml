format: 1
title: Harbour
credits: A sample of all that version 0.2 added.
players: 2-4
language: en
params: {hand: 3, winds: [north, east, south, west]}
card: {size: a5, dpi: 600}
svg-fonts: {Myriad Pro: Alegreya}
emoji-font: Smiles
theme:
  fonts: {title: Cinzel, text: Alegreya, label: Nunito, own: Source Sans 3}
  weights: {title: black, own: light}
  colors: {paper: "#f8f0dc", ink: "#2a1e14", dark: "#17131c", accent: "#e3bb62", main: "#27477f", own: teal}
  palette: ["#1f5f96", "#a52a22", "#2b6e3c", "#70459e"]
  types: {Ship: "#2b6e3c"}
  emblems: {Ship: anchor}
icons:
  coin: two-coins
  any: {ground: "#cfc9c2", family: [numbers, X]}
  W: {icon: sun, ground: "#f7efc4", shape: circle, rim: black}
  U: {icon: drop, ground: "#a9d7f0", shape: square}
  R: {icon: fire, ground: maroon, shape: diamond, color: gold}
  Q: {ground: gold, shape: hex, label: "?", label-font: Cinzel, label-color: navy, label-weight: black}
  gem: {icon: art/symbols.svg#gem, color: crimson, family: [Y]}
glossary:
  Moored: It stays in port.
text:
  quotes: true
  markdown: true
  cell-colors: true
  styles:
    - {between: "()", style: italic}
    - {before: ":", weight: bold}
    - {after: "—", color: grey}
    - {starts: Reward, font: Cinzel, size: 85%}
    - {words: [Storm], fill: "#b3362b", stroke: black, color: white, case: upper}
    - {numbers: true, color: navy}
    - {pattern: 'Level (?P<this>[IV]+)', underline: true, strike: true}
decks:
  ships:
    card: {size: 1500x2100px}
    cards: ships.xlsx
    layout: ship.xml.j2
    back: text-back.xml.j2
    roles: {title: Name, cost: Cost, type: Type, text: [Rules, Bonus], flavor: Flavor, art: [Art, Name], color: none, back: Answer}
    hide: []
  words:
    cards: words.yaml
    layout: words.xml.j2
  logs:
    card: {size: micro}
    cards: logs.yaml
    layout: {field: onto, map: {cards: log.xml.j2, back: log.xml.j2}}
  samplers:
    cards:
      - {name: Texts, file: texts.xml.j2}
      - {name: Tables, file: tables.xml.j2}
      - {name: Pictures, file: pictures.xml.j2}
      - {name: Arrangements, file: arrangements.xml.j2}
      - {name: Boards, file: boards-sampler.xml.j2}
    layout: {field: file}
  tiles:
    card: {kind: token, shape: hex, size: 52x60}
    cards: https://docs.google.com/spreadsheets/d/SAMPLE/edit#gid=7
    layout: tile.xml.j2
  frames:
    card: {size: mini}
    cards: [{name: Frame, trade: 2 Cutter + 1 Barge + 1 Galleon = 1 Fame}]
    fields: {trade: trade}
    layout: frame.xml.j2
rules:
  - {spread: ships, by: cost, counts: {1: 2, 2-4: 1-2, 5-12: 1+}}
  - {odds: ships, draw: 2, hands: 2, has: [{sum: cost, at-least: 2}, {at-most: 2, where: card.cost > 0}], min: 50%}
  - {refer: logs.ship, to: ships, all-used: false}
  - {balanced: frames}
economy: {supply: [ships], products: [Fame]}
box: {decks: [ships], front: box-front.xml.j2, layout: box.xml.j2, booklet: true}
