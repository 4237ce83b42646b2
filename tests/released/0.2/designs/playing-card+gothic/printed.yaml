# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    The Regent:
      copies: 1
      revision: 45d033a1b36e
      fields:
        art: chess-queen
        name: The Regent
        rank: Q
        suit: Hearts
        text: Choose who leads next.
    The Treasury:
      copies: 1
      revision: 906f18e8793e
      fields:
        name: The Treasury
        rank: '10'
        suit: Diamonds
        text: Worth two tricks.
    The Tyrant:
      copies: 1
      revision: 24f1023d558f
      fields:
        art: chess-king
        name: The Tyrant
        rank: K
        suit: Clubs
        text: Wins if he is led.
    The Watch:
      copies: 1
      revision: 4896628f056f
      fields:
        name: The Watch
        rank: '7'
        suit: Spades
        text: Beats any Queen.
