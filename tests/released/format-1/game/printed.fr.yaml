# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  coins:
    Coin:
      copies: 12
      revision: 7c6192ea68a3
      fields:
        name: Pièce
  items:
    Dumpling:
      copies: 6
      revision: eb4ae83451bf
      stamped: true
      fields:
        card_name: Ravioli
        card_name_(fr): Ravioli
        code: '012'
        kind: treat
        price: '1'
        set: base
        shiny: 'no'
        text: Rare. Soignez {life}, ou piochez {params.hand}.
        weight: '1'
        worth: '2'
    Lantern:
      copies: 8
      revision: a00266f76e7f
      stamped: true
      fields:
        card_name: Lanterne
        card_name_(fr): Lanterne
        code: '007'
        kind: tool
        price: '2'
        set: base
        shiny: 'yes'
        tags:
        - light
        - paper
        text: '**Fragile.** Gagnez {coin:3} et une [C].'
        weight: '1.50'
        worth: '4'
  numbers:
    Moon-01:
      copies: 1
      revision: 5b132e986d08
      fields:
        rank: '01'
        suit: Moon
    Moon-02:
      copies: 1
      revision: f0ac3cbc8449
      fields:
        rank: '02'
        suit: Moon
    Moon-03:
      copies: 1
      revision: 6f3e15254e8b
      fields:
        rank: '03'
        suit: Moon
    Sun-01:
      copies: 1
      revision: a9354e8ae472
      fields:
        rank: '01'
        suit: Sun
    Sun-02:
      copies: 1
      revision: 5f444c01bff2
      fields:
        rank: '02'
        suit: Sun
    Sun-03:
      copies: 1
      revision: 35f7915a92e6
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
