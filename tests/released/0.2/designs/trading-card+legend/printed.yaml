# What has been printed. Written by `cardgen mark-printed`; keep it with the game.
format: 1
decks:
  cards:
    Cinder Wyrm:
      copies: 1
      revision: ed6b3f1f4e35
      fields:
        art: spiked-dragon-head
        attack: '8'
        cost: '7'
        flavor: It sleeps on what it has melted.
        health: '6'
        name: Cinder Wyrm
        text: '**Flying.** Deals 2 damage to every creature that blocks it.'
        type: Dragon
    Elder Stag:
      copies: 3
      revision: 526999e9bcf5
      fields:
        art: stag-head
        attack: '3'
        cost: '3'
        flavor: The forest keeps its own counsel.
        health: '3'
        name: Elder Stag
        text: Your other Spirits have **+1 Health**.
        type: Spirit
    Grave Whisper:
      copies: 4
      revision: c054e336da41
      fields:
        art: raven
        cost: '2'
        flavor: Bad news has always had wings.
        name: Grave Whisper
        text: Look at a rival's hand, and choose a card for them to discard.
        type: Ritual
    Tide Caller:
      copies: 3
      revision: a66b79e9d03b
      fields:
        art: mermaid
        attack: '2'
        cost: '4'
        flavor: The sea lends. It never gives.
        health: '4'
        name: Tide Caller
        text: When she arrives, return another creature to its owner's hand.
        type: Merfolk
