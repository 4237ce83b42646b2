# yaml-language-server: $schema=../../templates/game.schema.json
# Shop by day, steal by night, and lie about both. Build it with `cardgen build shopgifting-mean`.
format: 1
title: Shopgifting, the mean version
credits: >-
  Shopgifting is another designer's published sketch of a game. These cards, their names, prices and
  powers, and the rulings that fill the sketch's gaps are cardgen's.
players: 3-6

# A ruling that lists no other value is the only one that the cards explain and the bots play.
# findings.md has the playtests behind these values.
params:
  # Given by the designer.
  shop_per_player: 2            # Items face up in the shop
  jail_rounds: 2                # rounds that a caught player misses: a day and a night
  bail: 10                      # in Money, or in Items at their price
  starting_money: 1             # a total value, taken in any cards

  # cardgen's rulings on money. The designer gives no income, and doubts the money setup.
  money_deck: face-down         # shuffled. Or: face-up, in a pile for each value
  income: 1                     # each day turn: so many cards from a face-down deck, or this total from a face-up one
  late_seat_money: 0            # more to start with for the later half of the table, not counting a middle seat
  money_shortage: smaller-cards # a value that has run out is paid in smaller cards, as far as they go

  # cardgen's rulings on the day.
  first_shopper: best-guard     # after the first day: whoever played most Money last night. Or: passes-left, stays
  guards_tie: anticlockwise     # the way that the start marker then passes, to the next of them. Or: clockwise
  jailed_starter: skipped       # they keep the start marker, and the next player clockwise goes first
  purchases_per_turn: 1
  item_payment_value: 0         # what an Item counts in a payment, unless its power says otherwise
  change_given: false
  spent_cards: face-down        # all are discarded unseen. Or: return-money, which is shown and goes back to its deck
  challenger: first-clockwise   # the one who counts, if several challenge
  caught_liar: loses-payment    # and does not get the Item; an honest purchase stands
  challenge_reward: item        # what a right challenger takes. Or: payment (the Money in it), none
  items_go_to: hand

  # cardgen's rulings on the night.
  theft: open                   # open: thieves choose after the reveal, as given; blind: they name targets before it
  watchman_cards: 1             # Money that the store plays from the deck, and shows once the thieves have chosen
  night_items: retire-after-stealing # an Item that took loot stays face up, and only scores. Or: return-to-hand
  night_money: returned         # undoubled, if there is no alarm. Or: lost-if-robbed
  caught_loot: put-back
  empty_hand: sits-out
  thief_numbers: unique         # so thieves never tie
  protection: in-shop           # a protect power works all night if its Item is in the shop at the reveal
  first_thief: highest-number   # for the power that lets only the first steal, even if that thief takes nothing

  # cardgen's rulings on jail and the end.
  bail_when: any-missed-round   # on being caught, or before either missed round
  jailed_may_challenge: false
  stock_per_player: 10          # the most Items in the deck once the shop is laid out; 0 keeps them all
  stalemate: discard-cheapest   # if a day and a night leave the shop unchanged; lowest Thief Number on a tie
  end: shop-not-refilled        # the Items have run out when the shop cannot be filled after a night
  tie: shared

presets:
  # All Money is taken and spent in view, so a player who counts knows every hand.
  face-up:
    params:
      money_deck: face-up
      income: 3
      late_seat_money: 1
      spent_cards: return-money
      guards_tie: clockwise
      challenge_reward: none
      watchman_cards: 0
      night_items: return-to-hand
      night_money: lost-if-robbed
      stock_per_player: 0
  # One coin and no income, and no more rulings than it takes to play.
  as-written:
    params:
      money_deck: face-up
      income: 0
      spent_cards: return-money
      guards_tie: clockwise
      challenge_reward: none
      watchman_cards: 0
      night_items: return-to-hand
      night_money: lost-if-robbed
      stock_per_player: 0
  blind: {params: {theft: blind}}

playtest: shopgifting-mean

box: {front: shopgifting-mean/box-front.xml.j2, booklet: true}

card: {size: poker}

decks:
  money:
    cards: money.yaml
    layout: shopgifting-mean/money.xml.j2
    back: shopgifting-mean/back.xml.j2
    id: [value]
    fields:
      value: {type: int, min: 1, max: 5, unique: true}

  items:
    cards: items.yaml
    layout: shopgifting-mean/item.xml.j2
    back: shopgifting-mean/back.xml.j2
    hide: [finish, drop]
    fields:
      name: {type: text, unique: true}
      department: {type: choice, choices: &departments [Fashion, Jewellery, Home, Food, Music, Novelty]}
      price: {type: int, min: 1, max: 12}
      thief_number: {type: int, min: 1, max: 99, unique: true}
      art: {type: text, unique: true}
      finish: {type: choice, choices: [gold, silver, ivory, rose, jade, copper], default: gold}
      drop: {type: number, min: 0, max: 6, default: 0}
      text: {type: text, required: false}
      flavour: {type: text, required: false}
      # A power as data. The card's `text` takes its numbers from here.
      power:
        type: map
        required: false
        fields:
          kind: {type: choice, choices: [night, pay, score, protect]}
          effect:
            type: choice
            choices: [
              light-loot, second-item, escape, pocket-money, keep-loot, cheap-bail,               # night
              worth, worth-in-department, worth-per-card, double-money, alibi,                    # pay
              per-department, per-different-department, per-cheap-item, per-money-card, pair,     # score
              first-thief-only, guard-expensive, guard-department, heavy-loot, bar-low-thieves,   # protect
            ]
          amount: {type: int, min: 1, required: false}
          limit: {type: int, min: 1, required: false}
          department: {type: choice, choices: *departments, required: false}
          partner: {type: ref, deck: items, required: false}

  markers:
    cards: markers.yaml
    card: {kind: token, shape: round, size: 45}
    layout: shopgifting-mean/marker-front.xml.j2
    back: shopgifting-mean/marker-back.xml.j2
    fields: {name: text}

  reference:
    cards: reference.yaml
    layout: shopgifting-mean/reference-front.xml.j2
    back: shopgifting-mean/reference-back.xml.j2
    fields:
      name: {type: text, unique: true}
      front: &page
        type: map
        fields:
          title: text
          sky: {type: choice, choices: [day, night]}
          entries:
            type: list
            of:
              type: map
              fields:
                lead: text
                text: text
                icon: {type: text, required: false}
                kind: {type: choice, choices: [night, pay, score, protect], required: false}
                when: {type: map, required: false}
                needs: {type: text, required: false}
      back: *page

mixed: [money, items]
preflight: {min-size: 7}

rules:
  - name: Money shows a value and nothing else
    check: money.fields | reject('in', ['value', 'copies']) | list | length == 0
  - name: Everyone can start with a coin of value 1
    deal: money
    where: card.value == 1
    each-player: 1
  - name: The Money deck covers the setup and three days of income
    check: >-
      (money.count if params.money_deck == 'face-down' else money.sum('value'))
      >= players * (params.starting_money + params.late_seat_money + 3 * params.income)
  - name: Every value can be doubled for all the guards of a night
    spread: money
    by: value
    min: players + 1
  - name: The shop can be filled three times
    deal: items
    each-player: 3 * params.shop_per_player
  - name: Every Item card has a Thief Number of its own
    spread: items
    by: thief_number
    exactly: 1
  - name: Cheap Items are common and dear ones rare
    spread: items
    by: price
    counts: {1-3: 26-36, 4-6: 22-30, 7-9: 7-14, 10-12: 2-5}
  - name: Only some Items have a power
    count: items
    where: card.power is filled
    min: items.count // 3
    max: items.count * 2 // 3
  - name: There are powers of all four kinds
    spread: items
    where: card.power is filled
    by: power.kind
    min: 3
  - name: A power is both data and text
    each: items
    check: (card.power is filled) == (card.text is filled)
  - name: Some Item lets only the first thief steal
    count: items
    where: card.power.effect == 'first-thief-only'
    min: 1
  - name: Bail can be paid with a single Item
    count: items
    where: card.price >= params.bail
    min: 1
  - name: Everyone can be caught at once
    deal: markers
    where: card.name == 'Caught'
    each-player: 1
  - name: Everyone has a Day and Night card
    deal: reference
    where: card.front.title == 'Day'
    each-player: 1
  - name: The rulings are ones that the cards explain
    check: >-
      params.theft in ['open', 'blind'] and params.night_money in ['lost-if-robbed', 'returned']
      and params.first_shopper in ['best-guard', 'passes-left', 'stays']
      and params.money_deck in ['face-down', 'face-up'] and params.spent_cards in ['face-down', 'return-money']
      and params.night_items in ['retire-after-stealing', 'return-to-hand']
      and params.guards_tie in ['anticlockwise', 'clockwise']
      and params.challenge_reward in ['item', 'payment', 'none']
      and (params.money_deck == 'face-down' or not params.watchman_cards)
