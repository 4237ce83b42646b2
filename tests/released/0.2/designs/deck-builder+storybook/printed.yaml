# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Blacksmith:
      copies: 6
      revision: e5a930aa9730
      fields:
        art: blacksmith
        cost: '3'
        name: Blacksmith
        points: '1'
        text: '**+1 action**

          Buildings cost you 1 less this turn.'
        type: Worker
    Hill Fort:
      copies: 4
      revision: ae796c9b3817
      fields:
        art: hill-fort
        cost: '8'
        name: Hill Fort
        points: '5'
        text: Rivals' attacks do not touch you.
        type: Building
    Trade Ship:
      copies: 6
      revision: eb027465142b
      fields:
        art: galleon
        cost: '5'
        name: Trade Ship
        text: '**+1 buy**

          Swap a card in your hand for one in the market.'
        type: Venture
    Windmill:
      copies: 6
      revision: 72ca966e101b
      fields:
        art: windmill
        cost: '4'
        name: Windmill
        points: '2'
        text: '**+2 cards**

          Discard a Field for 2 coins.'
        type: Building
