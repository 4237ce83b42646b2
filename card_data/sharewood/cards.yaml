# Every suit with every rank. game.yaml keeps the suits numbered up to params.suits.
- combine:
    suit:
      - {suit: Leaves, suit_number: 1}
      - {suit: Coins, suit_number: 2}
      - {suit: Shields, suit_number: 3}
      - {suit: Arrows, suit_number: 4}
    rank:
      - {rank: 1, letter: A, worth: 1/14}
      - 2..10
      - {rank: 11, letter: J, worth: '11'}
      - {rank: 12, letter: Q, worth: '12'}
      - {rank: 13, letter: K, worth: '13'}
