# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  coins:
    Coin:
      copies: 12
      revision: 7c6192ea68a3
      fields:
        name: Coin
  items:
    Dumpling:
      copies: 6
      revision: f5ecd2bf7bda
      stamped: true
      fields:
        card_name: Dumpling
        card_name_(fr): Ravioli
        code: '012'
        kind: treat
        price: '1'
        set: base
        shiny: 'no'
        text: Rare. Heal {life}, or draw {params.hand}.
        weight: '1'
        worth: '2'
    Lantern:
      copies: 8
      revision: ab55cb291f89
      stamped: true
      fields:
        card_name: Lantern
        card_name_(fr): Lanterne
        code: '007'
        kind: tool
        price: '2'
        set: base
        shiny: 'yes'
        tags:
        - light
        - paper
        text: '**Fragile.** Gain {coin:3} and a [C].'
        weight: '1.50'
        worth: '4'
  numbers:
    Moon-01:
      copies: 1
      revision: 7b8e0f0e0153
      fields:
        rank: '01'
        suit: Moon
    Moon-02:
      copies: 1
      revision: ed6b06ccab71
      fields:
        rank: '02'
        suit: Moon
    Moon-03:
      copies: 1
      revision: 214a89a88139
      fields:
        rank: '03'
        suit: Moon
    Sun-01:
      copies: 1
      revision: 1f8ba62829c3
      fields:
        rank: '01'
        suit: Sun
    Sun-02:
      copies: 1
      revision: ec0d0a57070c
      fields:
        rank: '02'
        suit: Sun
    Sun-03:
      copies: 1
      revision: 0fd4cce6e431
      fields:
        rank: '03'
        suit: Sun
  recipes:
    Soup:
      copies: 1
      revision: 46d50018c19b
      fields:
        art: art/gem.svg
        dish: Soup
        needs: Dumpling
        other: Stew
        power:
          amount: '1'
        tint: '#123'
        trade: 2 Dumpling / 3 Lantern = 1 Fame
    Stew:
      copies: 1
      revision: fe99fe81da57
      fields:
        art: art/gem.svg
        dish: Stew
        needs: Lantern
        other: Soup
        power:
          amount: '2'
        tint: teal
        trade: 2 Lantern = 1 Fame
