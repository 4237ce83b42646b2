# yaml-language-server: $schema=../../templates/game.schema.json
# Merchants of Nottingham try to grow rich without drawing Robin Hood's eye.
format: 1
title: Sharewood
credits: >-
  Sharewood was devised together by five designers at BGG.CON, among them Emerson Matsuuchi,
  Chris Rowlands, Adam S. and Mark Streed. The cards' look and wording, and the rulings where
  their rules are silent, are cardgen's.
players: 3-5  # The designers played with 5; other counts are cardgen's ruling.
language: en
languages: [fr]  # Machine-translated.

# findings.md has the playtests of these values.
params:
  # The designers' rules.
  suits: 3  # cardgen's ruling: 4 adds Arrows, and seats up to 7.
  hand: 7
  days: 6
  # cardgen's rulings. When the highest or the lowest rank is shared, `strict` has no Robin Hood's
  # trade that day, and `unmatched` swaps the highest and the lowest unmatched cards.
  robin: strict
  # `low`: an Ace is 1. `choose`: the designers' option of 1 or 14, which by cardgen's ruling is
  # chosen together and in secret, before sums are compared, and counts for both sum and score.
  aces: low
  # How many rounds' scores are totalled.
  rounds: 1

presets:
  four-suits: {players: 3-7, params: {suits: 4}}

playtest: sharewood

box: {front: sharewood/box-front.xml.j2, booklet: true}

card: {size: poker}

decks:
  cards:
    cards: cards.yaml
    where: card.suit_number <= params.suits
    id: [suit, rank]
    translate: [letter]
    hide: [suit_number, letter, worth]  # From `cardgen play`, where the name says it all.
    layout: sharewood/card.xml.j2
    back: sharewood/back.xml.j2
    fields:
      suit: {type: choice, choices: [Leaves, Coins, Shields, Arrows]}
      suit_number: {type: int, min: 1, max: 4}
      rank: {type: int, min: 1, max: 13}
      letter: {type: text, max: 2, required: false}  # Stands in the corner in place of the rank.
      worth: {type: text, required: false}  # What a card with a letter counts as.

  reference:
    cards: reference.yaml
    translate: [front_title, back_title, front.head, front.text, back.head, back.text]
    layout: sharewood/reference-front.xml.j2
    back: sharewood/reference-back.xml.j2
    computed: {copies: '[players, 6] | max'}  # One each; with three suits, six fill a sheet.
    fields:
      name: {type: text, unique: true}
      front_title: text
      back_title: text
      front: &steps
        type: list
        of:
          type: map
          fields:
            icon: {type: text, required: false}
            head: text
            text: {type: text, required: false}
            when: {type: map, required: false}
            unless: {type: map, required: false}
      back: *steps

  scores:
    cards: [{name: Scores, copies: 9}]  # One sheet of them.
    layout: sharewood/scores.xml.j2
    back: sharewood/scores.xml.j2
    computed: {seats: '[players, 5] | max'}

mixed: [cards]
preflight: {min-size: 7}

rules:
  - name: Thirteen cards a suit, and no jokers
    count: cards
    exactly: 13 * params.suits
  - name: Each of the three suits has every rank once
    grid: cards
    where: card.suit_number <= 3
    by: {suit: [Leaves, Coins, Shields], rank: 1..13}
  - name: So has the fourth suit, when it is used
    when: params.suits == 4
    grid: cards
    where: card.suit_number == 4
    by: {suit: [Arrows], rank: 1..13}
  - name: Everyone can be dealt a hand
    deal: cards
    each-player: params.hand
  - name: A hand has a card for each day, and one to discard
    check: params.hand > params.days
  - name: An Ace has both its values, for when Aces are chosen
    each: cards
    where: card.rank == 1
    check: card.worth == '1/14'
  - name: Jack, Queen and King show their ranks
    each: cards
    where: card.rank > 10
    check: card.worth == card.rank | string
  - name: Everyone has a reference card
    deal: reference
    each-player: 1
  - name: The rulings are ones that the cards explain
    check: params.suits in [3, 4] and params.robin in ['strict', 'unmatched'] and params.aces in ['low', 'choose']
