format: 1
title: Lumières
decks:
  people:
    cards: cards.csv
    layout: front.xml.j2
