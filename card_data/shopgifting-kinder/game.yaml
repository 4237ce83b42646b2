# yaml-language-server: $schema=../../templates/game.schema.json
format: 1
title: Shopgifting, the kinder version
credits: >-
  Shopgifting is another designer's published sketch. The cards, their pictures and the rulings that fill the
  sketch's gaps are cardgen's.
players: 2-5

# findings.md has the playtests behind these values.
params:
  # Given by the designer.
  opening_shop: 3  # Items that each player lays out before the first turn
  shop_size: 5     # The most cards in a shop, before powers
  item_score: 1    # Points for each Item still on sale at the end

  # cardgen's rulings, where the sketch is silent.
  hand: 6                  # Items dealt to each player: the sketch's X
  market_cards: 6          # Market cards dealt to each player: the sketch's Y
  opening_shop_from: hand  # The opening shop is part of those Items. Or: deck
  draw: 2                  # Items drawn at the start of a turn. With none, the game cannot end
  finish_round: true       # When the Item deck empties, play on until all have had as many turns
  short_draw: from-discards  # Once the deck is empty, draw at random from the discards. Or: nothing
  pay_from: hand           # Items on sale cannot be spent. Or: hand-or-shop
  payment_to: hand         # Where a seller puts what they are paid
  powers_stack: true       # Each copy of an Improvement gives its power again
  hand_limit: 4            # Items kept at the end of a turn; the rest are discarded. 0 is no limit
  closing_stock: true      # After the last turn, everyone may fill their shop
  market_cards_shown: when-used  # To prove the price
  discards: open           # Face up, and anyone may look through them
  piles: limited           # An Improvement cannot be built once its pile is empty
  notation: {'/': or, '+': and}  # How the designer's examples are read

  # The designer's remedy for a poor deal: a Market card may go on sale, and is replaced from the deck.
  # The choice of when, and all that follows it here, are cardgen's rulings.
  market_swap: on-placing  # Or: on-sale, none
  market_cards_on_sale: 1  # The most in one shop. 0 is no limit
  unsold_market_card: gives-way  # To an Item, in a full shop. Or: stays
  market_card_price: 1     # In Items of any good
  market_card_score: 0     # Points for one that is still on sale at the end

presets:
  as-written: {params: {draw: 0, hand_limit: 0, closing_stock: false}}
  swap-on-sale: {params: {market_swap: on-sale}}
  no-swap: {params: {market_swap: none}}

playtest: shopgifting-kinder

box: {front: shopgifting-kinder/box-front.xml.j2, booklet: true}

card: {size: poker}

decks:
  items:
    cards: items.yaml
    layout: shopgifting-kinder/item.xml.j2
    back: shopgifting-kinder/item-back.xml.j2
    fields:
      name: {type: text, unique: true}
      art: text

  improvements:
    cards: improvements.yaml
    layout: shopgifting-kinder/improvement.xml.j2
    back: shopgifting-kinder/improvement-back.xml.j2
    fields:
      name: {type: text, unique: true}
      value: {type: int, min: 1, max: 12}
      art: text
      text: text
      power:
        type: map
        fields:
          effect:
            type: choice
            choices: [shop-size, refuse-sale, take-back, peek-market, redraw-market, switch-market, buy-discount,
                      any-payment, wild-good, salvage, score-hand, score-good]
          when: {type: choice, choices: [always, own-turn, other-turn, end]}
          amount: {type: int, min: 1}
          good: {type: ref, deck: items, required: false}

  market:
    cards: market.yaml
    layout: shopgifting-kinder/market.xml.j2
    back: shopgifting-kinder/market-back.xml.j2
    fields:
      name: {type: text, unique: true}
      trade: trade
    hide: [points, grants]
    # These follow from what the trade gets, so they cannot disagree with it.
    computed:
      kind: "'goods' if card.trade.get[0][0].good in items.values('name') else 'build'"
      art: >-
        (items.where(name=card.trade.get[0][0].good).values('art')
        + improvements.where(name=card.trade.get[0][0].good).values('art')) | first
      points: improvements.where(name=card.trade.get[0][0].good).values('value') | first | default(0)
      grants: improvements.where(name=card.trade.get[0][0].good).values('power') | first | default('')
      text: >-
        improvements.where(name=card.trade.get[0][0].good).values('text') | first | default('')
        | replace('card.power', 'card.grants')

  reference:
    cards: reference.yaml
    layout: shopgifting-kinder/reference.xml.j2
    back: shopgifting-kinder/reference-back.xml.j2
    fields:
      name: text
      turn: {type: list, of: {type: map, fields: {title: text, text: text}}}
      setup: text
      swap: {type: map, fields: {on-placing: text, on-sale: text}}
      end: text

economy: {supply: [items], products: [improvements]}
preflight: {min-size: 7}

rules:
  # Components
  - name: Brick, Wood, Stone, Water and Wheat are all plentiful
    spread: items
    by: {name: [Brick, Wood, Stone, Water, Wheat]}
    min: 12
  - name: The deal leaves Items for four rounds of drawing
    deal: items
    each-player: >-
      params.hand + 4 * params.draw + (params.opening_shop if params.opening_shop_from == 'deck' else 0)
  - name: The opening shop fits in the hand and in the shop
    check: params.opening_shop <= params.hand and params.opening_shop <= params.shop_size
  - name: The deal leaves a Market card each to swap
    deal: market
    each-player: params.market_cards + (0 if params.market_swap == 'none' else 1)
  - name: Each Improvement is a pile
    spread: improvements
    by: name
    min: 2
  - name: The designer's four examples are Market cards
    count: market
    where: >-
      card.trade | string in ['2 Wood / 2 Stone = 1 Brick', '1 Brick + 2 Wood = 1 Home',
      '2 Stone = 1 Wood', '1 Wood = 1 Shop Sign']
    exactly: 4
  - name: The designer's five powers are on Improvements
    spread: improvements
    where: card.power.effect in ['peek-market', 'switch-market', 'any-payment', 'shop-size', 'refuse-sale']
    by: {power.effect: [peek-market, switch-market, any-payment, shop-size, refuse-sale]}
    min: 1
  - name: Everyone has a reference card
    deal: reference
    each-player: 1
  - name: The rulings are ones that the cards explain
    check: >-
      params.market_swap in ['on-placing', 'on-sale', 'none'] and params.short_draw in ['from-discards', 'nothing']

  # How likely is a poor deal? `cardgen validate shopgifting-kinder --rules` shows the figures.
  - name: A player is rarely dealt no way to build
    odds: market
    draw: params.market_cards
    has: {at-most: 0, where: card.kind == 'build'}
    max: 1%
  - name: A player is rarely dealt no way to buy
    odds: market
    draw: params.market_cards
    has: {at-most: 0, where: card.kind == 'goods'}
    max: 1%
  - name: At nine tables in ten, everyone has both kinds
    odds: market
    draw: params.market_cards
    hands: players
    has: &both-kinds
      - {at-least: 1, where: card.kind == 'build'}
      - {at-least: 1, where: card.kind == 'goods'}
    min: 90%
  # A player who lacks a kind and swaps two cards has then seen two more of the shuffled deck.
  - name: After two swaps, hardly anyone lacks a kind
    when: params.market_swap != 'none'
    odds: market
    draw: params.market_cards + 2
    has: *both-kinds
    min: 99.5%

  # Are the Market cards balanced?
  - name: Every good is spent on something, and only goods are spent
    refer: market.trade.give
    to: items
    all-used: true
  - name: Every good can be bought, and every Improvement built
    refer: market.trade.get
    to: [items, improvements]
    all-used: true
  - name: No Market card is useless or dominant, and no loop of trades gains
    balanced: market
  - name: An Improvement scores one and a half to three points for each Item spent
    each: market
    where: card.kind == 'build'
    check: >-
      1.5 <= card.points / (card.trade.give[0] | sum(attribute='count')) <= 3 and
      1.5 <= card.points / (card.trade.give[-1] | sum(attribute='count')) <= 3
