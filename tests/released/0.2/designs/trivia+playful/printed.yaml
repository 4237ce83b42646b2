# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Mercury:
      copies: 1
      revision: 2f74735eac98
      fields:
        a: Mercury
        answer: Jupiter
        b: Mars
        c: Jupiter
        category: Space
        icon: ringed-planet
        question: Which planet has the shortest day?
    One:
      copies: 1
      revision: f626c8ca2c91
      fields:
        a: One
        answer: Three
        b: Three
        c: Eight
        category: Nature
        icon: octopus
        question: How many hearts does an octopus have?
    The Great Pyramid:
      copies: 1
      revision: 0078b706b0b6
      fields:
        a: The Great Pyramid
        answer: The Great Pyramid
        b: The Parthenon
        c: The Colosseum
        category: History
        icon: greek-temple
        question: Which of these was built first?
