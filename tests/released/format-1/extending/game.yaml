format: 1
title: Extending
decks:
  beasts:
    cards: beasts.csv
    layout: front.xml.j2
    back: back.xml.j2
    card: {size: tarot}
