# Ten kinds of card and component, each a deck with a layout of its own.
# Keep the decks that you want, and delete the others.
format: 1
title: Gullhaven
players: 2-4
language: en

icons:
  any: {ground: '#d5d0c8', family: [numbers, X]}
  W: {icon: water-drop, ground: '#9fd6ee'}
  S: {icon: sun, ground: '#fbe08a'}
  T: {icon: clockwise-rotation, ground: '#d5d0c8'}
  coin: {icon: art/symbols.svg#coin, scale: 1.15, label-color: '#3a2408'}
  crab: {icon: art/symbols.svg#crab, scale: 1.3}
  fish: {icon: art/symbols.svg#fish, scale: 1.3}
  shell: {icon: art/symbols.svg#shell, scale: 1.3}
  boat: {icon: art/symbols.svg#boat, scale: 1.3}
  anchor: {icon: art/symbols.svg#anchor, scale: 1.3}
  star: {icon: art/symbols.svg#star, scale: 1.3}

text:
  quotes: true
  styles:
    - {between: "()", style: italic}
    - {words: [Dive, Rally], weight: bold}

decks:
  creatures:
    layout: creature.xml.j2
    back: back.xml.j2
    cards:
      - name: Lantern Whale
        cost: '{3}{W}{W/S}'
        type: Creature — Whale Spirit
        art: art/whale.svg
        text: |-
          Dive (Only divers can block it.)
          {1}{S}, {T}: Look at the top two cards of your deck, and keep one.
        flavor: '"Steer by the stars, child, but first be sure that they are above you. The ones below have led many a good ship far from home, and not one of them back."'
        attack: 4
        health: 6

  market:
    layout: market.xml.j2
    back: back.xml.j2
    cards:
      - name: Spice Trader
        price: 5
        type: Action · Ship
        art: art/ship.svg
        gains: |-
          +1 Card
          +1 Buy
          + {coin:2}
        text: While this is in play, Ships cost {coin:1} less.

  spells:
    layout: spell.xml.j2
    back: back.xml.j2
    cards:
      - name: Call the Tide
        school: Sea magic of the third circle
        art: art/tide.svg
        casting: 1 action
        range: 40 paces
        lasts: 3 rounds
        text: |-
          You speak the moon's oldest name, and the nearest water rises to answer. A wave as tall as a mast rolls from your feet to a place that you can see, putting out every flame in its path.
          Each creature that it meets must test its **Strength** or be knocked down. At the start of each of your turns, choose one:
          <ol><li>**Surge.** The wave rolls ten paces further, and carries the fallen with it.<li>**Undertow.** It draws back, and drags whatever is loose to your feet.<li>**Wall.** It stands still. Arrows cannot pass through it, and nor can voices.</ol>
          When the spell ends, the water goes home by the shortest way. It leaves behind one thing that was lost at sea.
          <hr>**At a full moon.** The wave is twice as wide, and it lasts until dawn or until you next speak.

  omens:
    layout: omen.xml.j2
    back: back.xml.j2
    card: {size: tarot}
    cards:
      - {name: The Lighthouse, numeral: XVII, art: art/lighthouse.svg}

  matching:
    layout: matching.xml.j2
    card: {kind: token, shape: round, size: 80}
    cards:
      - name: Rock pool
        symbols: [crab, fish, buoy, star, boat, shell, anchor, jelly]

  tiles:
    layout: tile.xml.j2
    card: {kind: token, shape: flat-hex, size: 70}
    cards:
      - name: Herring Cove
        art: art/cove.svg
        points: 3
        edges: [Mountain, Road, Sea, Sea, Field, Forest]

  events:
    layout: event.xml.j2
    back: back.xml.j2
    cards:
      - name: Sudden Squall
        art: art/storm.svg
        link: https://example.com/squall
        text: |-
          | Roll | Each ship at sea |
          |:----:|------------------|
          | 1    | Loses its mast and a cargo |
          | 2–3  | Pays {coin:2} for repairs |
          | 4–5  | Rides out the storm |
          | 6    | Sails 3 spaces further |

  captains:
    layout: captain.xml.j2
    back: back.xml.j2
    cards:
      - name: Admiral Puffin
        art: art/puffin.svg
        text: Rally (While a Ship is in play, your other birds have +1 attack.)
        flavor: He has never lost a fleet, an argument or a fish.
        attack: 3
        health: 5

  score-pad:
    layout: score-pad.xml.j2
    card: {kind: token, size: 90x125}
    cards:
      - name: Score pad
        rows: ['{boat} Ships', '{anchor} Harbours', '{fish} Catch', '{crab} Pots', '{shell} Shells', '{star} Omens', '{coin} Coins']

  mats:
    layout: mat.xml.j2
    card: {kind: board, size: 255x175}
    cards:
      - name: Puffin Rock
        captain: captains/Admiral Puffin
        land: A1-B1 A2 A3
        shallows: C1 B2 B3 A4
        steps: ['**Sail** up to 3 spaces.', '**Play** any cards.', '**Buy** one card.', '**Draw** back up to five.']
